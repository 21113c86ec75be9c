package dev.wits.world.palette.slot;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.ListValue;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.Vector;
import dev.wits.world.body.SlotOffer;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.ResourceAction;
import dev.wits.world.palette.setup.RunningState;
import dev.wits.world.reservations.Offer;
import dev.wits.world.reservations.Offers;
import dev.wits.world.state.KitState;
import java.util.Objects;

/** Makes its agent a smart object: it offers slots for one activity, for as long as it runs. */
public final class OfferSlots implements Action {
    private final KitSetup setup;
    private final StringValue activity;
    private final ListValue at;
    private final FloatValue facing;
    private final FloatValue within;
    private final StringValue behavior;
    private final ListValue needs;
    private final ListValue amounts;
    private final StringValue tag;
    private final BoolValue admits;
    private final RunningState<Made> made;

    private record Made(Offer offer, Offers among) {}

    public OfferSlots(KitSetup setup) {
        this.setup = setup.explain(
                ReservationNodes.GROUP,
                "to {Activity}",
                "Offers slots that others can use. When it stops, their users fail." + ResourceAction.RUNS);
        setup.node().endless();
        activity = setup.newName("Activity", NameKind.MARKER, "What they are for. They are markers of this name, too.");
        at = setup.list(
                "At", "Vector", "A place for each slot, from the thing, with x ahead; one at the thing if left out.");
        facing = setup.ranged("Facing", 0, -360, 360, "°", "Which way users face, from the way that the thing does.");
        within = setup.amount("Within", 0, "m", "How near to their place users must come.");
        behavior = setup.told(setup.node().behavior("Behavior"), "Behavior", "What users run, as slotBehavior().");
        needs = setup.list("Needs", "String", "The needs that using a slot changes.");
        amounts = setup.list("Amounts", "Float", "The change that it promises for each of those.");
        tag = setup.text("Tag", "", "A tag that users must have; none if left out.");
        admits = setup.flag("For", true, "Whether slotUser() may take a slot. It can read the thing's own variables.");
        made = new RunningState<>(setup, (held, out, ranks) -> held.among().save(held.offer(), out, ranks));
    }

    @Override
    public void start(Agent agent) {
        KitState state = setup.state(agent);
        Offer offer = Offer.ofSlots(setup.tracked(agent).entity(), terms(agent), state.bodies.frame());
        made.put(agent, new Made(state.offers.add(offer), state.offers));
        bindTest(agent);
    }

    private SlotOffer terms(Agent agent) {
        if (activity.get(agent).isEmpty()) {
            throw new FaultException("Activity is empty; name one, such as Sit");
        }
        SlotOffer terms = SlotOffer.of(activity.get(agent))
                .facing(facing.get(agent))
                .within(within.get(agent) * agent.simulation().unitsPerMetre())
                .behavior(behavior.get(agent))
                .forTag(tag.get(agent));
        for (int i = 0; i < needs.size(agent); i++) {
            if (terms.promises().containsKey(needs.text(agent, i))) {
                throw new FaultException("Needs has '" + needs.text(agent, i) + "' twice; give each need once");
            }
            terms = terms.promising(needs.text(agent, i), 0);
        }
        Vector[] places = new Vector[at.size(agent)];
        for (int i = 0; i < places.length; i++) {
            Target place = Objects.requireNonNull(at.target(agent, i));
            places[i] = Vector.of(place.x(), place.y(), place.z());
        }
        try {
            return places.length == 0 ? terms : terms.at(places);
        } catch (IllegalArgumentException repeated) {
            throw new FaultException("At has a place twice; give each slot a place of its own");
        }
    }

    /** The test runs in its users' turns, so it must always be that of the files which the thing now has. */
    private void bindTest(Agent agent) {
        made.get(agent).offer().admitBy(() -> admits.get(agent));
    }

    @Override
    public boolean resume(Agent agent) {
        boolean goesOn = made.resume(
                agent,
                (in, state, self) -> new Made(state.offers.restore(self.entity(), in, state.ranks), state.offers));
        if (goesOn) {
            bindTest(agent);
        }
        return goesOn;
    }

    @Override
    public void reloaded(Agent agent) {
        bindTest(agent);
    }

    @Override
    public Status tick(Agent agent) {
        Offer offer = made.get(agent).offer();
        if (!offer.fault().isEmpty()) {
            throw new FaultException("in For, " + offer.fault());
        } else if (amounts.size(agent) != offer.needCount()) {
            throw new FaultException("Needs and Amounts differ in length; give one amount for each need");
        }
        for (int i = 0; i < offer.needCount(); i++) {
            offer.promise(i, amounts.number(agent, i));
        }
        return Status.RUNNING;
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        made.take(agent).ifPresent(held -> held.among().withdraw(held.offer()));
    }
}
