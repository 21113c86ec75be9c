package dev.wits.bench.guard;

import dev.wits.Library;
import dev.wits.bench.workload.BehaviorFiles;
import dev.wits.bench.workload.Workload;
import dev.wits.bench.workload.Xorshift32;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolKey;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.IntValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.util.Arrays;
import java.util.List;

/** The guard as a designer would write it: all its state is on the blackboard, where the game's senses write too. */
public final class BlackboardGuards implements Workload {
    private static final Library LIBRARY = BehaviorFiles.ofResource(
            Library.builder().action("Move", BlackboardGuards::move).action("Idle", Countdown::idle),
            "guard-blackboard.wits.xml");
    private static final IntKey HEALTH = LIBRARY.intKey("Mind", "health");
    private static final IntKey AMMO = LIBRARY.intKey("Mind", "ammo");
    private static final IntKey MEDKITS = LIBRARY.intKey("Mind", "medkits");
    private static final IntKey DIST = LIBRARY.intKey("Mind", "dist");
    private static final IntKey POS = LIBRARY.intKey("Mind", "pos");
    private static final IntKey GOAL = LIBRARY.intKey("Mind", "goal");
    private static final BoolKey VISIBLE = LIBRARY.boolKey("Mind", "visible");
    private static final BoolKey NOISE = LIBRARY.boolKey("Mind", "noise");

    private final Simulation simulation = LIBRARY.simulate(World.EMPTY, 1);
    private final Agent[] agents;
    private final int[] rolls;

    public BlackboardGuards(int count) {
        agents = new Agent[count];
        rolls = new int[count];
        for (int i = 0; i < count; i++) {
            agents[i] = simulation.spawn("Guard");
            rolls[i] = Xorshift32.seedOf(i);
        }
    }

    @Override
    public void tick() {
        for (int i = 0; i < agents.length; i++) {
            rolls[i] = Xorshift32.next(rolls[i]);
            sense(agents[i], rolls[i]);
        }
        simulation.tick(1.0 / 60);
    }

    /** The same as {@link Guard#sense}. */
    private static void sense(Agent agent, int roll) {
        int r = roll & 255;
        int q = (roll >>> 8) & 255;
        if (VISIBLE.get(agent)) {
            if (r < 12) {
                VISIBLE.set(agent, false);
            } else if (r < 44) {
                HEALTH.set(agent, Math.max(1, HEALTH.get(agent) - 12));
            }
        } else if (r < 6) {
            VISIBLE.set(agent, true);
            DIST.set(agent, 1 + (roll >>> 16) % 20);
        } else if (r < 166) {
            HEALTH.set(agent, Math.min(100, HEALTH.get(agent) + 1));
        }
        if (q < 5) {
            NOISE.set(agent, true);
        } else if (q == 255) {
            MEDKITS.set(agent, Math.min(2, MEDKITS.get(agent) + 1));
        }
    }

    private static Action move(Setup node) {
        IntKey pos = node.integerOut("Position");
        IntKey dist = node.integerOut("Gap");
        IntValue goal = node.integer("To", 0);
        BoolValue closing = node.bool("Closing", false);
        return agent -> {
            if (closing.get(agent) && dist.get(agent) > 0) {
                dist.set(agent, dist.get(agent) - 1);
            }
            int reached = pos.get(agent) + 1;
            pos.set(agent, reached);
            return reached >= goal.get(agent) ? Status.SUCCESS : Status.RUNNING;
        };
    }

    @Override
    public List<?> states() {
        return Arrays.stream(agents)
                .map(agent -> new Guard.State(
                        HEALTH.get(agent),
                        AMMO.get(agent),
                        MEDKITS.get(agent),
                        DIST.get(agent),
                        POS.get(agent),
                        GOAL.get(agent),
                        VISIBLE.get(agent),
                        NOISE.get(agent)))
                .toList();
    }
}
