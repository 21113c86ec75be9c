package dev.wits.world.palette.combat;

import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.world.animation.AnimationLog;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.state.KitState;

/** Keeps a crowd from playing the same animation at once. */
public final class VarietyNodes {
    /** The seconds for which nobody plays the same animation again. */
    private static final double REST = 1;

    private static final double REST_OF_A_REACTION = 0.3;

    private VarietyNodes() {}

    public static Action vary(KitSetup setup) {
        setup.explainInstant(
                "Variety",
                "{Animation}, unless it has just played",
                "Claims an animation for the next node to play. Fails if anyone played it too lately, or too near.");
        StringValue animation = setup.name("Animation", "Its name.");
        BoolValue reaction =
                setup.flag("Reaction", false, "A reaction may play again after 0.3 s, and anything else after 1 s.");
        FloatValue radius = setup.amount("Radius", 3, "m", "How near is too near.");
        FloatValue nearFor = setup.duration("NearFor", 4, "How long it is refused to those who are too near.");
        return agent -> {
            KitState state = setup.state(agent);
            AnimationLog.Entry wish = new AnimationLog.Entry(animation.get(agent), setup.spot(agent), state.time());
            double rest = reaction.get(agent) ? REST_OF_A_REACTION : REST;
            return state.animations.admit(wish, rest, radius.get(agent), nearFor.get(agent))
                    ? Status.SUCCESS
                    : agent.fail("The animation has played too lately, or too near");
        };
    }
}
