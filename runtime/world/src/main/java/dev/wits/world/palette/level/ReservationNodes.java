package dev.wits.world.palette.level;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.animation.AnimationLog;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.ResourceAction;
import dev.wits.world.reservations.Reservations;
import dev.wits.world.spatial.Frame;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.KitState;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Offers, and reservations of things, places and animations. */
public final class ReservationNodes {
    private static final String GROUP = "Needs";

    /** The seconds for which nobody plays the same animation again. */
    private static final double REST = 1;

    private static final double REST_OF_A_REACTION = 0.3;

    private ReservationNodes() {}

    public static Action advertise(KitSetup setup) {
        setup.explain(
                GROUP, "{Amount} of {Need}", "Tells everyone what using it would do for a need." + ResourceAction.RUNS);
        StringValue need = setup.name("Need", "The need's name.");
        FloatValue amount = setup.number("Amount", 50, "The change that it promises, which may be negative.");
        BiFunction<Agent, Reservations.Offer, ResourceAction.Hold> hold = (agent, offer) -> {
            Reservations reservations = setup.state(agent).reservations;
            return new ResourceAction.Hold(
                    () -> {
                        offer.set(amount.get(agent));
                        return true;
                    },
                    () -> reservations.withdraw(offer),
                    (out, ranks) -> reservations.save(offer, out, ranks));
        };
        return new ResourceAction(
                setup,
                agent -> hold.apply(
                        agent, setup.state(agent).reservations.advertise(setup.tracked(agent), need.get(agent))),
                agent -> (in, state, self) -> hold.apply(agent, state.reservations.restore(self, in, state.ranks)));
    }

    public static FloatValue offer(KitSetup setup) {
        setup.node().help("What someone or something advertises for a need, or 0.");
        TargetValue who = setup.target("who", "The advertiser.");
        StringValue need = setup.name("need", "The need's name.");
        return agent -> {
            TrackedBody owner = setup.pawnOf(who, agent);
            return owner == null ? 0 : setup.state(agent).reservations.offered(owner, need.get(agent));
        };
    }

    public static Action reserve(KitSetup setup) {
        setup.explain(
                GROUP,
                "{What}",
                "Keeps a thing or a place to itself. Fails if it is reserved already." + ResourceAction.RUNS);
        TargetValue what = setup.target("What", "The entity or the place.");
        return new ResourceAction(
                setup,
                agent -> Optional.ofNullable(what.get(agent))
                        .map(target -> Reservations.keyOf(target, Frame.of(agent.simulation())))
                        .map(key -> reservation(setup.state(agent).reservations, key, setup.tracked(agent)))
                        .orElse(null),
                agent -> (in, state, self) -> reservation(state.reservations, Reservations.restoreKey(in), self));
    }

    private static ResourceAction.@Nullable Hold reservation(Reservations reservations, Object key, TrackedBody self) {
        return reservations.reserve(key, self)
                ? new ResourceAction.Hold(
                        () -> true, () -> reservations.release(key), (out, ranks) -> Reservations.saveKey(key, out))
                : null;
    }

    public static BoolValue free(KitSetup setup) {
        setup.explain(GROUP, "is free", "Passes what nobody else has reserved.");
        TargetValue subject = setup.node().subject();
        return agent -> {
            Object key = Optional.ofNullable(subject.get(agent))
                    .map(target -> Reservations.keyOf(target, Frame.of(agent.simulation())))
                    .orElse(null);
            return key != null && setup.state(agent).reservations.isFreeFor(key, setup.tracked(agent));
        };
    }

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
