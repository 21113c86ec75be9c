package dev.wits.bench.guard;

import dev.wits.Library;
import dev.wits.bench.workload.BehaviorFiles;
import dev.wits.bench.workload.Workload;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.util.Arrays;
import java.util.List;

/** The guard in Wits, with Java conditions and actions over the game's own object. */
public final class WitsGuards implements Workload {
    private static final Library LIBRARY = BehaviorFiles.ofResource(
            Library.builder()
                    .boolFunction("isHurt", node -> agent -> guard(agent).health < 25)
                    .boolFunction("seesEnemy", node -> agent -> guard(agent).visible)
                    .boolFunction("isClose", node -> agent -> guard(agent).dist <= 3)
                    .boolFunction("hasAmmo", node -> agent -> guard(agent).ammo > 0)
                    .boolFunction("hearsNoise", node -> agent -> guard(agent).noise)
                    .condition("HasMedkit", node -> agent -> guard(agent).medkits > 0)
                    .condition("InRange", node -> agent -> guard(agent).dist <= 12)
                    .condition("HasAmmo", node -> agent -> guard(agent).ammo > 0)
                    .action("Aim", WitsGuards::aim)
                    .action("Move", node -> agent -> guard(agent).move() ? Status.SUCCESS : Status.RUNNING)
                    .action("Melee", WitsGuards::melee)
                    .action("Shoot", WitsGuards::shoot)
                    .action("ClearNoise", WitsGuards::clearNoise)
                    .action("Idle", Countdown::idle)
                    .action("Heal", WitsGuards::heal)
                    .action("Reload", WitsGuards::reload),
            "guard.wits.xml");

    private final Simulation simulation = LIBRARY.simulate(World.EMPTY, 1);
    private final Guard[] guards;

    public WitsGuards(int count) {
        guards = new Guard[count];
        for (int i = 0; i < count; i++) {
            guards[i] = new Guard(i);
            simulation.spawn("Guard", guards[i]);
        }
    }

    @Override
    public void tick() {
        for (Guard guard : guards) {
            guard.sense();
        }
        simulation.tick(1.0 / 60);
    }

    @Override
    public List<?> states() {
        return Arrays.stream(guards).map(Guard::state).toList();
    }

    private static Guard guard(Agent agent) {
        return agent.body(Guard.class);
    }

    private static Action aim(Setup node) {
        IntValue steps = node.instant().integer("Steps", 1);
        return agent -> {
            guard(agent).aim(steps.get(agent));
            return Status.SUCCESS;
        };
    }

    private static Action melee(Setup node) {
        node.instant();
        return agent -> {
            guard(agent).melee();
            return Status.SUCCESS;
        };
    }

    private static Action shoot(Setup node) {
        node.instant();
        return agent -> {
            guard(agent).shoot();
            return Status.SUCCESS;
        };
    }

    private static Action clearNoise(Setup node) {
        node.instant();
        return agent -> {
            guard(agent).clearNoise();
            return Status.SUCCESS;
        };
    }

    private static Action heal(Setup node) {
        Countdown countdown = Countdown.of(node);
        return agent -> {
            if (!countdown.ends(agent)) {
                return Status.RUNNING;
            }
            guard(agent).heal();
            return Status.SUCCESS;
        };
    }

    private static Action reload(Setup node) {
        Countdown countdown = Countdown.of(node);
        return agent -> {
            if (!countdown.ends(agent)) {
                return Status.RUNNING;
            }
            guard(agent).reload();
            return Status.SUCCESS;
        };
    }
}
