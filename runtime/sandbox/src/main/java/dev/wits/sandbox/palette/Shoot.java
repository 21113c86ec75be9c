package dev.wits.sandbox.palette;

import static dev.wits.sandbox.palette.ActionParameters.actorOf;
import static dev.wits.sandbox.palette.ActionParameters.amount;
import static dev.wits.sandbox.palette.ActionParameters.spotOf;
import static dev.wits.sandbox.palette.ActionParameters.target;
import static java.util.Objects.requireNonNullElse;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.IntKey;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.game.Axes;
import dev.wits.sandbox.game.Bullet;
import dev.wits.world.Kit;
import dev.wits.world.body.Spot;
import org.jspecify.annotations.Nullable;

final class Shoot implements Action {
    /** How far wide a miss goes as it passes its target, in metres. */
    private static final double WIDE = 2 * Actor.RADIUS;

    /** Less than the clock's microsecond: ten ticks of 0.1 s must make a whole second. */
    private static final double ROUNDING = 1e-7;

    private final TargetValue at;
    private final FloatValue damage;
    private final FloatValue accuracy;
    private final FloatValue range;
    private final FloatValue aimTime;
    private final FloatValue noise;
    private final FloatValue shotSpeed;
    private final TargetValue toward;
    private final FloatKey aimed;

    /** The number of the missile that it has fired, or 0. */
    private final IntKey fired;

    Shoot(Setup node) {
        node.help("Turns, aims and fires once; hit or miss, it succeeds. Fails if the target is gone, out of range or"
                        + " behind a wall.")
                .summary("at {At} for {Damage}")
                .group("Fighting");
        this.at = target(node, "At", "Whom to shoot. An instant shot at a place hurts nobody.");
        this.damage = amount(node, "Damage", 10, "points", "The health that a hit takes.");
        this.accuracy = node.number("Accuracy", 0.7);
        node.describe("Accuracy")
                .help("The chance that it flies true, from 0 to 1.")
                .range(0, 1);
        this.range = amount(node, "Range", 12, "m", "How far it can shoot.");
        this.aimTime = node.duration("AimTime", 0.5);
        node.describe("AimTime").help("The least time before it fires.");
        this.noise = amount(node, "Noise", 10, "m", "How far the shot is heard.");
        this.shotSpeed = amount(
                node,
                "ShotSpeed",
                0,
                "m/s",
                "How fast the shot flies; with 0, it lands at once. One that flies hits whoever is in its way.");
        this.toward = node.target("Toward");
        node.describe("Toward")
                .help("Where to point a shot that flies, such as ahead of a runner; at the target if left out.");
        this.aimed = node.floatState();
        this.fired = node.intState();
    }

    @Override
    public boolean resume(Agent agent) {
        return true;
    }

    @Override
    public Status tick(Agent agent) {
        if (fired.get(agent) != 0) {
            return Arena.of(agent).isInFlight(fired.get(agent)) ? Status.RUNNING : Status.SUCCESS;
        }
        Kit kit = Arena.of(agent).kit();
        Axes axes = Arena.of(agent).axes();
        Actor shooter = Actor.of(agent);
        Spot mark = spotOf(at, agent);
        Actor victim = actorOf(at, agent);
        if (mark == null) {
            return agent.fail("At is null");
        } else if (victim != null && !victim.isStanding()) {
            return agent.fail("Its target is down");
        } else if (shooter.spot().distanceTo(mark) > range.get(agent)) {
            return agent.fail("Its target is out of range");
        } else if (!Arena.of(agent).lineOfFire().isClear(shooter.spot(), mark)) {
            return agent.fail("A wall is in the way");
        }
        double speed = shotSpeed.get(agent);
        Spot aim = speed == 0 ? mark : requireNonNullElse(spotOf(toward, agent), mark);
        boolean facing = kit.face(agent.entity(), axes.toGame(aim), agent.deltaTime());
        aimed.set(agent, aimed.get(agent) + agent.deltaTime());
        if (aimed.get(agent) + ROUNDING < aimTime.get(agent) || !facing) {
            return Status.RUNNING;
        }
        if (speed == 0) {
            fireAtOnce(agent, mark, victim);
        } else {
            Spot end = endOfFlight(agent, agent.random() < accuracy.get(agent) ? aim : beside(agent, aim));
            fired.set(agent, Arena.of(agent).launch(new Bullet(shooter, damage.get(agent), end, speed), victim));
        }
        kit.makeNoise(agent.entity(), axes.units(noise.get(agent)));
        return speed == 0 ? Status.SUCCESS : Status.RUNNING;
    }

    private void fireAtOnce(Agent agent, Spot mark, @Nullable Actor victim) {
        Arena arena = Arena.of(agent);
        if (victim == null) {
            arena.miss(Actor.of(agent), mark);
        } else if (agent.random() < accuracy.get(agent)) {
            arena.hit(Actor.of(agent), victim, damage.get(agent), agent.simulation());
        } else {
            arena.miss(Actor.of(agent), endOfFlight(agent, beside(agent, mark)));
        }
    }

    private static Spot beside(Agent agent, Spot mark) {
        return mark.ahead(Actor.of(agent).spot().headingTo(mark) + (agent.random() < 0.5 ? 90 : -90), WIDE);
    }

    private Spot endOfFlight(Agent agent, Spot through) {
        return Arena.of(agent).lineOfFire().end(Actor.of(agent).spot(), through, range.get(agent));
    }
}
