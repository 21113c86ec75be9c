package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.notice.Notices;
import dev.wits.world.scene.Scene;
import dev.wits.world.variety.AnimationLog;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Offers, and reservations of things, places and animations. */
final class Advertising {
    private static final String GROUP = "Needs";

    /** The seconds for which nobody plays the same animation again. */
    private static final double REST = 1;

    private static final double REST_OF_A_REACTION = 0.3;

    private Advertising() {}

    static Action advertise(Form form) {
        form.explain(GROUP, "{Amount} of {Need}", "Tells everyone what using it would do for a need." + Holding.RUNS);
        StringValue need = form.name("Need", "The need's name.");
        FloatValue amount = form.number("Amount", 50, "The change that it promises, which may be negative.");
        BiFunction<Agent, Notices.Offer, Holding.Hold> hold = (agent, offer) -> {
            Notices notices = form.scene(agent).notices;
            return new Holding.Hold(
                    () -> {
                        offer.set(amount.get(agent));
                        return true;
                    },
                    () -> notices.withdraw(offer),
                    (out, ranks) -> notices.save(offer, out, ranks));
        };
        return new Holding(
                form,
                agent -> hold.apply(agent, form.scene(agent).notices.advertise(form.pawn(agent), need.get(agent))),
                (agent, scene, self, in) -> hold.apply(agent, scene.notices.restore(self, in, scene.ranks)));
    }

    static FloatValue offer(Form form) {
        form.node().help("What someone or something advertises for a need, or 0.");
        TargetValue who = form.target("who", "The advertiser.");
        StringValue need = form.name("need", "The need's name.");
        return agent -> {
            Pawn owner = form.pawnOf(who, agent);
            return owner == null ? 0 : form.scene(agent).notices.offered(owner, need.get(agent));
        };
    }

    static Action reserve(Form form) {
        form.explain(
                GROUP, "{What}", "Keeps a thing or a place to itself. Fails if it is reserved already." + Holding.RUNS);
        TargetValue what = form.target("What", "The entity or the place.");
        return new Holding(
                form,
                agent -> Optional.ofNullable(what.get(agent))
                        .map(Notices::keyOf)
                        .map(key -> reservation(form.scene(agent).notices, key, form.pawn(agent)))
                        .orElse(null),
                (agent, scene, self, in) -> reservation(scene.notices, Notices.restoreKey(in), self));
    }

    private static Holding.@Nullable Hold reservation(Notices notices, Object key, Pawn self) {
        return notices.reserve(key, self)
                ? new Holding.Hold(() -> true, () -> notices.release(key), (out, ranks) -> Notices.saveKey(key, out))
                : null;
    }

    static BoolValue free(Form form) {
        form.explain(GROUP, "is free", "Passes what nobody else has reserved.");
        TargetValue subject = form.node().subject();
        return agent -> {
            Object key =
                    Optional.ofNullable(subject.get(agent)).map(Notices::keyOf).orElse(null);
            return key != null && form.scene(agent).notices.isFreeFor(key, form.pawn(agent));
        };
    }

    static Action vary(Form form) {
        form.explainInstant(
                "Variety",
                "{Animation}, unless it has just played",
                "Claims an animation for the next node to play. Fails if anyone played it too lately, or too near.");
        StringValue animation = form.name("Animation", "Its name.");
        BoolValue reaction =
                form.flag("Reaction", false, "A reaction may play again after 0.3 s, and anything else after 1 s.");
        FloatValue radius = form.amount("Radius", 3, "m", "How near is too near.");
        FloatValue nearFor = form.duration("NearFor", 4, "How long it is refused to those who are too near.");
        return agent -> {
            Scene scene = form.scene(agent);
            AnimationLog.Entry wish = new AnimationLog.Entry(animation.get(agent), form.spot(agent), scene.time());
            double rest = reaction.get(agent) ? REST_OF_A_REACTION : REST;
            return scene.animations.admit(wish, rest, radius.get(agent), nearFor.get(agent))
                    ? Status.SUCCESS
                    : agent.fail("The animation has played too lately, or too near");
        };
    }
}
