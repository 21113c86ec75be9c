package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.notice.Notices;
import java.util.Optional;

/** Offers and reservations. */
final class Advertising {
    private static final String GROUP = "Needs";

    private Advertising() {}

    static Action advertise(Form form) {
        form.explain(GROUP, "{Amount} of {Need}", "Tells everyone what using it would do for a need." + Holding.RUNS);
        StringValue need = form.name("Need", "The need's name.");
        FloatValue amount = form.told(
                form.node().number("Amount", 50), "Amount", "The change that it promises, which may be negative.");
        return new Holding(form, agent -> {
            Notices notices = form.scene(agent).notices();
            Pawn self = form.pawn(agent);
            Notices.Offer offer = notices.advertise(self, need.get(agent));
            return new Holding.Hold(
                    () -> {
                        offer.set(amount.get(agent));
                        return true;
                    },
                    () -> notices.withdraw(self, offer));
        });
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
        return new Holding(form, agent -> {
            Notices notices = form.scene(agent).notices();
            Object key =
                    Optional.ofNullable(what.get(agent)).map(Notices::keyOf).orElse(null);
            return key != null && notices.reserve(key, form.pawn(agent))
                    ? new Holding.Hold(() -> true, () -> notices.release(key))
                    : null;
        });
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
