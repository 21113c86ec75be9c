package dev.wits.world.palette.slot;

import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Entity;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.NameKind;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.reservations.Claim;
import dev.wits.world.reservations.OfferedSlot;
import dev.wits.world.reservations.SlotSearch;
import dev.wits.world.state.KitState;
import org.jspecify.annotations.Nullable;

/** The filter and the functions that ask about slots. */
public final class SlotNodes {
    private SlotNodes() {}

    /** Asks for an activity to look for. Tools check and rename it as the name of a marker, which it also is. */
    static StringValue activity(KitSetup setup, String name) {
        StringValue activity = setup.text(name, "", "Only slots for this activity count; any if left out.");
        setup.node().describe(name).names(NameKind.MARKER);
        return activity;
    }

    public static BoolValue freeSlot(KitSetup setup) {
        setup.explain(
                ReservationNodes.GROUP,
                "has a free slot",
                "Passes a thing that has a slot which the agent could take, and the place of such a slot.");
        TargetValue subject = setup.node().subject();
        StringValue activity = activity(setup, "Activity");
        return agent -> {
            String wanted = activity.get(agent);
            Target target = subject.get(agent);
            return target != null && hasFreeSlot(setup.state(agent), agent, target, wanted);
        };
    }

    /** Answers for a filter, and tells a debugger why not. */
    static boolean hasFreeSlot(KitState state, Agent agent, Target target, String activity) {
        SlotSearch search = state.slotSearch.begin(agent.entity(), activity).at(target);
        if (search.count() == 0) {
            agent.fail(search.whyNone());
        }
        return search.count() > 0;
    }

    public static FloatValue freeSlots(KitSetup setup) {
        setup.node().help("How many slots the agent could take there, counting any that it holds.");
        TargetValue what = setup.target("what", "A thing, or a slot's place.");
        StringValue activity = activity(setup, "activity");
        return agent -> {
            String wanted = activity.get(agent);
            Target target = what.get(agent);
            return target == null
                    ? 0
                    : setup.state(agent)
                            .slotSearch
                            .begin(agent.entity(), wanted)
                            .at(target)
                            .count();
        };
    }

    public static FloatValue slotsInUse(KitSetup setup) {
        setup.node().help("At how many of a thing's slots a user has arrived.");
        TargetValue thing = setup.target("thing", "The thing.");
        StringValue activity = activity(setup, "activity");
        return agent -> {
            Target target = thing.get(agent);
            Entity entity = target == null ? null : target.entity();
            return entity == null ? 0 : setup.state(agent).reservations.inUse(entity, activity.get(agent));
        };
    }

    public static StringValue slotBehavior(KitSetup setup) {
        setup.node().help("The behaviour of the slot that the agent holds, or null.");
        return agent -> {
            Claim claim = claimOf(setup, agent);
            return claim == null ? "" : claim.behavior();
        };
    }

    public static TargetValue slotThing(KitSetup setup) {
        setup.node().help("The thing whose slot the agent holds, or null.");
        return agent -> {
            Claim claim = claimOf(setup, agent);
            return claim == null ? null : claim.thingAsTarget();
        };
    }

    public static TargetValue slotPlace(KitSetup setup) {
        setup.node().help("Where the slot that the agent holds now is, with its facing, or null.");
        return agent -> {
            Claim claim = claimOf(setup, agent);
            OfferedSlot slot = claim == null ? null : setup.state(agent).offers.slotOf(claim);
            return slot == null ? null : slot.target();
        };
    }

    public static TargetValue slotUser(KitSetup setup) {
        setup.node().help("In the For of OfferSlots, who would take a slot. Elsewhere it is null.");
        return agent -> setup.state(agent).slotSearch.asker();
    }

    private static @Nullable Claim claimOf(KitSetup setup, Agent agent) {
        return setup.state(agent).reservations.slotClaimOf(agent.entity());
    }
}
