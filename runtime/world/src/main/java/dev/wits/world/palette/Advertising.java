package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.notice.Notices;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Offers and reservations. */
final class Advertising {
    private static final String GROUP = "Needs";

    private Advertising() {}

    static Action advertise(Form form) {
        form.explain(GROUP, "{Amount} of {Need}", "Tells everyone what using it would do for a need." + Holding.RUNS);
        StringValue need = form.name("Need", "The need's name.");
        FloatValue amount = form.told(
                form.node().number("Amount", 50), "Amount", "The change that it promises, which may be negative.");
        BiFunction<Agent, Notices.Offer, Holding.Hold> hold = (agent, offer) -> {
            Notices notices = form.scene(agent).notices();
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
                agent -> hold.apply(agent, form.scene(agent).notices().advertise(form.pawn(agent), need.get(agent))),
                (agent, self, in) -> hold.apply(
                        agent,
                        form.scene(agent)
                                .notices()
                                .restore(self, in, form.scene(agent).ranks())));
    }

    static FloatValue offer(Form form) {
        form.node().help("What someone or something advertises for a need, or 0.");
        TargetValue who = form.target("who", "The advertiser.");
        StringValue need = form.name("need", "The need's name.");
        return agent -> {
            Pawn owner = form.pawnOf(who, agent);
            return owner == null ? 0 : form.scene(agent).notices().offered(owner, need.get(agent));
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
                        .map(key -> reservation(form.scene(agent).notices(), key, form.pawn(agent)))
                        .orElse(null),
                (agent, self, in) -> reservation(form.scene(agent).notices(), Notices.restoreKey(in), self));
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
            return key != null && form.scene(agent).notices().isFreeFor(key, form.pawn(agent));
        };
    }
}
