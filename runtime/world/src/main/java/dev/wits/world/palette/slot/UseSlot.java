package dev.wits.world.palette.slot;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.Target;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Arrival;
import dev.wits.world.palette.move.PathAction;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.RunningState;
import dev.wits.world.reservations.Claim;
import dev.wits.world.reservations.OfferedSlot;
import dev.wits.world.reservations.Reservations;
import dev.wits.world.reservations.SlotSearch;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.KitState;
import org.jspecify.annotations.Nullable;

/** Reserves the best free slot, walks there, turns, and runs its child. However it ends, the slot is released. */
public final class UseSlot implements Control {
    /** So many metres from a place is at it. */
    private static final double THERE = 0.01;

    /** It turns for no more seconds than this, since something else may be turning it back. */
    private static final double LONGEST_TURN = 2;

    private final KitSetup setup;
    private final TargetValue what;
    private final boolean looksEverywhere;
    private final StringValue activity;
    private final StringValue need;
    private final FloatValue radius;
    private final FloatValue retryAfter;
    private final PathAction walk;
    private final RunningState<Visit> visits;

    public UseSlot(KitSetup setup) {
        this.setup = setup.explain(
                ReservationNodes.GROUP,
                "",
                "Reserves the best free slot, walks there and runs its child, which is usually a Run of {slotBehavior()}."
                        + " Fails if it can get or reach none, or its slot is withdrawn.");
        setup.node().decorator();
        what = setup.told(setup.node().target("What"), "What", "A thing, or a slot's place; any thing if left out.");
        looksEverywhere = !setup.node().isGiven("What");
        activity = SlotNodes.activity(setup, "Activity");
        need = setup.text("Need", "", "Takes the slot that promises most for this need, rather than the nearest.");
        radius = setup.amount("Radius", 0, "m", "How far away the slot may be; with 0, any distance.");
        retryAfter = setup.duration("RetryAfter", 10, "How long it passes over a slot that it has failed to reach.");
        walk = new PathAction(setup, 3).routed();
        visits = new RunningState<>(setup, Visit::save);
    }

    @Override
    public boolean resume(Agent agent) {
        if (!visits.resume(agent, (in, state, self) -> Visit.restore(in, state, self.entity()))) {
            return false;
        }
        // A walk that does not fit the level is simply made again.
        Visit visit = visits.get(agent);
        visit.isWalking = visit.isWalking && walk.resume(agent);
        return true;
    }

    @Override
    public Status tick(Agent agent, Children children) {
        KitState state = setup.state(agent);
        TrackedBody self = setup.tracked(agent);
        Visit visit = visits.find(agent);
        if (visit == null) {
            SlotSearch search = search(agent);
            OfferedSlot found = search == null ? null : search.best();
            if (found == null) {
                return agent.fail(search == null ? "What is null" : search.whyNone());
            }
            visit = new Visit(state, state.reservations.add(Claim.onSlot(agent.entity(), found)));
            visits.put(agent, visit);
        }
        OfferedSlot slot = state.offers.slotOf(visit.claim());
        if (slot == null) {
            return agent.fail(visit.claim().thing().exists() ? "Its slot has been withdrawn" : "Its thing is gone");
        }
        if (!visit.claim().hasArrived()) {
            Status status = goTo(agent, self, visit, slot);
            if (status != Status.SUCCESS) {
                return status;
            }
            visit.arrive();
        }
        return use(agent, children, visit);
    }

    /** Returns null if there is nothing to look at. */
    private @Nullable SlotSearch search(Agent agent) {
        String wanted = activity.get(agent);
        String needed = need.get(agent);
        double reach = radius.get(agent);
        Target thing = what.get(agent);
        if (thing == null && !looksEverywhere) {
            return null;
        }
        SlotSearch search = setup.state(agent)
                .slotSearch
                .begin(agent.entity(), wanted)
                .meeting(needed)
                .within(reach > 0 ? reach : Double.POSITIVE_INFINITY);
        return thing == null ? search.everywhere() : search.at(thing);
    }

    /** Walks to a slot and turns there. If it cannot get there, it takes the next best. */
    private Status goTo(Agent agent, TrackedBody self, Visit visit, OfferedSlot first) {
        OfferedSlot slot = first;
        Status status = visit.turning > 0 ? Status.SUCCESS : approach(agent, self, visit, slot);
        while (status == Status.FAILURE) {
            String hindrance = walk.follower(agent).hindrance();
            stopWalking(agent, visit);
            visit.state.failedWalks.add(agent.entity(), slot, visit.state.time() + retryAfter.get(agent));
            SlotSearch search = search(agent);
            OfferedSlot next = search == null ? null : search.best();
            if (next == null) {
                return agent.fail(
                        "It cannot reach its slot at " + slot.thing().name() + ", and no other is free. " + hindrance);
            }
            slot = next;
            visit.moveOnTo(slot);
            status = approach(agent, self, visit, slot);
        }
        if (status == Status.RUNNING) {
            return status;
        }
        stopWalking(agent, visit);
        visit.turning += agent.deltaTime();
        boolean isFacing = !self.isWalker() || self.turnTo(slot.target().facing(), agent.deltaTime());
        return isFacing || visit.turning >= LONGEST_TURN ? Status.SUCCESS : Status.RUNNING;
    }

    private Status approach(Agent agent, TrackedBody self, Visit visit, OfferedSlot slot) {
        KitState state = visit.state;
        Spot goal = state.pathService.isGames() ? slot.place() : Arrival.goalAt(state.ground, self, slot.place());
        if (Arrival.gap(self, goal) <= Math.max(THERE, slot.within())
                && !(visit.isWalking && walk.follower(agent).isCrossing())
                && state.ground.isOpenBetween(self.spot(), goal)) {
            return Status.SUCCESS;
        }
        if (!visit.isWalking) {
            walk.start(agent);
            visit.isWalking = true;
        }
        walk.follower(agent).stopWithin(slot.within());
        Status status = walk.chase(agent, goal);
        return status == Status.SUCCESS && !Arrival.isLevelWith(self, goal.z()) ? Status.FAILURE : status;
    }

    private void stopWalking(Agent agent, Visit visit) {
        walk.stop(agent, Ending.ABORT);
        visit.isWalking = false;
    }

    private static Status use(Agent agent, Children children, Visit visit) {
        Reservations reservations = visit.state.reservations;
        Claim outer = reservations.takeInHand(visit.claim());
        try {
            Status status = children.size() == 0 ? Status.SUCCESS : children.tick(agent, 0);
            return status == Status.FAILURE ? agent.fail("It had its slot, and its child failed") : status;
        } finally {
            reservations.takeInHand(outer);
        }
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        visits.take(agent).ifPresent(Visit::end);
        walk.stop(agent, ending);
    }
}
