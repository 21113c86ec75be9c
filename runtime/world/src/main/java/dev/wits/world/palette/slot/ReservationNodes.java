package dev.wits.world.palette.slot;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.ResourceAction;
import dev.wits.world.reservations.Claim;
import dev.wits.world.reservations.Offer;
import dev.wits.world.reservations.OfferedSlot;
import dev.wits.world.reservations.Offers;
import dev.wits.world.spatial.Frame;
import dev.wits.world.state.KitState;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The simple case of smart objects: a promise without slots, and a reservation without a walk. */
public final class ReservationNodes {
    static final String GROUP = "Smart objects";

    private ReservationNodes() {}

    public static Action advertise(KitSetup setup) {
        setup.explain(
                GROUP, "{Amount} of {Need}", "Tells everyone what using it would do for a need." + ResourceAction.RUNS);
        StringValue need = setup.name("Need", "The need's name.");
        FloatValue amount = setup.number("Amount", 50, "The change that it promises, which may be negative.");
        BiFunction<Agent, Offer, ResourceAction.Hold> hold = (agent, offer) -> {
            Offers offers = setup.state(agent).offers;
            return new ResourceAction.Hold(
                    () -> {
                        offer.promise(0, amount.get(agent));
                        return true;
                    },
                    () -> offers.withdraw(offer),
                    (out, ranks) -> offers.save(offer, out, ranks));
        };
        return new ResourceAction(
                setup,
                agent -> hold.apply(
                        agent,
                        setup.state(agent)
                                .offers
                                .add(Offer.ofNeed(setup.tracked(agent).entity(), need.get(agent)))),
                agent -> (in, state, self) -> hold.apply(agent, state.offers.restore(self.entity(), in, state.ranks)));
    }

    public static FloatValue offer(KitSetup setup) {
        setup.node()
                .help(
                        "What someone or something advertises for a need, plus what the slot that the agent would get there promises, or 0.");
        TargetValue who = setup.target("who", "The advertiser, or a slot's place.");
        StringValue need = setup.name("need", "The need's name.");
        StringValue activity = SlotNodes.activity(setup, "activity");
        return agent -> {
            String needed = need.get(agent);
            String wanted = activity.get(agent);
            Target target = who.get(agent);
            if (target == null) {
                return 0;
            }
            KitState state = setup.state(agent);
            Entity thing = target.entity();
            OfferedSlot slot = state.offers.hasSlots(target)
                    ? state.slotSearch.begin(agent.entity(), wanted).at(target).best()
                    : null;
            thing = slot == null ? thing : slot.thing();
            return (thing == null ? 0 : state.offers.advertised(thing, needed))
                    + (slot == null ? 0 : slot.promised(needed));
        };
    }

    public static Action reserve(KitSetup setup) {
        setup.explain(
                GROUP,
                "{What}",
                "Keeps a thing or a place to itself or, of a thing that offers slots, the nearest free one. Fails if it is reserved already."
                        + ResourceAction.RUNS);
        TargetValue what = setup.target("What", "The entity or the place.");
        return new ResourceAction(
                setup,
                agent -> {
                    Target target = what.get(agent);
                    KitState state = setup.state(agent);
                    return target == null
                            ? null
                            : hold(state, claim(state, setup.tracked(agent).entity(), target));
                },
                agent -> (in, state, self) -> hold(state, state.reservations.restore(self.entity(), in, state.ranks)));
    }

    private static @Nullable Claim claim(KitState state, Entity user, Target target) {
        Frame frame = state.bodies.frame();
        if (state.offers.hasSlots(target)) {
            OfferedSlot slot =
                    state.slotSearch.begin(user, "").unheld().at(target).best();
            return slot == null ? null : state.reservations.add(Claim.onSlot(user, slot));
        }
        return state.reservations.on(Claim.keyOf(target, frame)).isEmpty()
                ? state.reservations.add(Claim.onWhole(user, target, frame))
                : null;
    }

    private static ResourceAction.@Nullable Hold hold(KitState state, @Nullable Claim claim) {
        return claim == null
                ? null
                : new ResourceAction.Hold(
                        () -> !claim.isOnSlot() || state.offers.slotOf(claim) != null,
                        () -> state.reservations.release(claim),
                        (out, ranks) -> state.reservations.save(claim, out, ranks));
    }

    public static BoolValue free(KitSetup setup) {
        setup.explain(
                GROUP,
                "is free",
                "Passes what nobody else has reserved. A thing that offers slots must have one for the agent.");
        TargetValue subject = setup.node().subject();
        return agent -> {
            Target target = subject.get(agent);
            if (target == null) {
                return false;
            }
            KitState state = setup.state(agent);
            Entity user = setup.tracked(agent).entity();
            return state.offers.hasSlots(target)
                    ? SlotNodes.hasFreeSlot(state, agent, target, "")
                    : state.reservations.isFreeFor(Claim.keyOf(target, state.bodies.frame()), user);
        };
    }
}
