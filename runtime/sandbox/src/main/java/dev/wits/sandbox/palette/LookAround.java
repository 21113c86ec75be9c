package dev.wits.sandbox.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.sandbox.game.Actor;

final class LookAround implements Action {
    private final FloatValue duration;
    private final FloatValue angle;
    private final FloatKey ahead;
    private final FloatKey elapsed;

    LookAround(Setup node) {
        node.help("Sweeps its sight cone to one side, to the other, and back.")
                .summary("{Angle} each way in {Duration}")
                .group("Senses");
        this.duration = node.duration("Duration", 2);
        node.describe("Duration").help("How long the sweep takes.");
        this.angle = Amounts.of(node, "Angle", 70, "degrees", "How far it turns to each side.");
        this.ahead = node.floatState();
        this.elapsed = node.floatState();
    }

    @Override
    public void start(Agent agent) {
        ahead.set(agent, Actor.of(agent).facing());
    }

    @Override
    public Status tick(Agent agent) {
        boolean done = Timers.advance(elapsed, duration, agent);
        double swing = done ? 0 : StrictMath.sin(2 * Math.PI * elapsed.get(agent) / duration.get(agent));
        Actor.of(agent).turnTo(ahead.get(agent) + swing * angle.get(agent), agent.deltaTime());
        return done ? Status.SUCCESS : Status.RUNNING;
    }
}
