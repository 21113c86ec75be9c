package dev.wits.world.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FloatKey;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;

final class LookAround implements Resumable {
    private final Form form;
    private final FloatValue duration;
    private final FloatValue angle;
    private final FloatKey ahead;
    private final FloatKey elapsed;

    LookAround(Form form) {
        this.form = form.explain(
                Sensing.GROUP,
                "{Angle} each way in {Duration}",
                "Sweeps its sight cone to one side, to the other, and back.");
        this.duration = form.duration("Duration", 2, "How long the sweep takes.");
        this.angle = form.amount("Angle", 70, "degrees", "How far it turns to each side.");
        this.ahead = form.node().floatState();
        this.elapsed = form.node().floatState();
    }

    @Override
    public void start(Agent agent) {
        ahead.set(agent, form.pawn(agent).body().facing());
    }

    @Override
    public Status tick(Agent agent) {
        boolean done = Form.advance(elapsed, duration.get(agent), agent);
        double swing = done ? 0 : StrictMath.sin(2 * Math.PI * elapsed.get(agent) / duration.get(agent));
        form.pawn(agent).turnTo(ahead.get(agent) + swing * angle.get(agent), agent.deltaTime());
        return done ? Status.SUCCESS : Status.RUNNING;
    }
}
