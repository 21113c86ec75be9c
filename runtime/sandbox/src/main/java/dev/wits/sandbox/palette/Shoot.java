package dev.wits.sandbox.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.level.Spot;

final class Shoot implements Action {
    /** How far wide a miss goes as it passes its target, in metres. */
    private static final double WIDE = 2 * Actor.RADIUS;

    private final TargetValue at;
    private final FloatValue damage;
    private final FloatValue accuracy;
    private final FloatValue range;
    private final FloatValue aimTime;
    private final FloatValue noise;
    private final FloatKey aimed;

    Shoot(Setup node) {
        node.help("Turns, aims and fires once; hit or miss, it succeeds. Fails if the target is gone, out of range or"
                        + " behind a wall.")
                .summary("at {At} for {Damage}")
                .group("Fighting");
        this.at = Targets.required(node, "At", "Whom to shoot. A shot at a place hurts nobody.");
        this.damage = Amounts.of(node, "Damage", 10, "points", "The health that a hit takes.");
        this.accuracy = node.number("Accuracy", 0.7);
        node.describe("Accuracy").help("The chance of a hit, from 0 to 1.").range(0, 1);
        this.range = Amounts.of(node, "Range", 12, "m", "How far it can shoot.");
        this.aimTime = node.duration("AimTime", 0.5);
        node.describe("AimTime").help("The least time before it fires.");
        this.noise = Amounts.of(node, "Noise", 10, "m", "How far the shot is heard.");
        this.aimed = node.floatState();
    }

    @Override
    public Status tick(Agent agent) {
        Arena arena = Arena.of(agent);
        Actor shooter = Actor.of(agent);
        Spot mark = Targets.spotOf(at, agent);
        Actor victim = Targets.actorOf(at, agent);
        if (mark == null
                || (victim != null && !victim.isStanding())
                || shooter.spot().distanceTo(mark) > range.get(agent)
                || !arena.level().hasLineOfSight(shooter.spot(), mark)) {
            return Status.FAILURE;
        }
        boolean facing = shooter.face(mark, agent.deltaTime());
        if (!Timers.advance(aimed, aimTime, agent) || !facing) {
            return Status.RUNNING;
        }
        if (victim == null) {
            arena.miss(shooter, mark);
        } else if (agent.random() < accuracy.get(agent)) {
            arena.hit(shooter, victim, damage.get(agent), agent.simulation());
        } else {
            arena.miss(shooter, endOfMiss(agent, shooter.spot(), mark));
        }
        arena.makeNoise(shooter, noise.get(agent));
        return Status.SUCCESS;
    }

    private Spot endOfMiss(Agent agent, Spot muzzle, Spot mark) {
        Spot beside = mark.ahead(muzzle.headingTo(mark) + (agent.random() < 0.5 ? 90 : -90), WIDE);
        double heading = muzzle.headingTo(beside);
        return muzzle.ahead(heading, Arena.of(agent).level().viewDistance(muzzle, heading, range.get(agent)));
    }
}
