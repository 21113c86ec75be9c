package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.world.scene.Scene;
import dev.wits.world.variety.AnimationLog;

final class Vary implements Action {
    /** The seconds for which nobody plays the same animation again. */
    private static final double REST = 1;

    private static final double REST_OF_A_REACTION = 0.3;

    private final Form form;
    private final StringValue animation;
    private final BoolValue reaction;
    private final FloatValue radius;
    private final FloatValue nearFor;

    Vary(Form form) {
        this.form = form.explain(
                "Variety",
                "{Animation}, unless it has just played",
                "Claims an animation for the next node to play. Fails if anyone played it too lately, or too near.");
        form.node().instant();
        animation = form.name("Animation", "Its name.");
        reaction = form.flag("Reaction", false, "A reaction may play again after 0.3 s, and anything else after 1 s.");
        radius = form.amount("Radius", 3, "m", "How near is too near.");
        nearFor = form.duration("NearFor", 4, "How long it is refused to those who are too near.");
    }

    @Override
    public Status tick(Agent agent) {
        Scene scene = form.scene(agent);
        AnimationLog.Entry wish =
                new AnimationLog.Entry(animation.get(agent), form.pawn(agent).spot(), scene.time());
        double rest = reaction.get(agent) ? REST_OF_A_REACTION : REST;
        return scene.animations().admit(wish, rest, radius.get(agent), nearFor.get(agent))
                ? Status.SUCCESS
                : agent.fail("The animation has played too lately, or too near");
    }
}
