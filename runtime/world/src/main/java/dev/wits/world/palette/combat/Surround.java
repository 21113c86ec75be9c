package dev.wits.world.palette.combat;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.ground.Floor;
import dev.wits.world.melee.AttackSlot;
import dev.wits.world.palette.move.PathAction;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.spatial.TrackedBody;

public final class Surround extends PathAction {
    /** How far round the ring each leg of the way goes, in degrees. */
    private static final double LEG = 20;

    /** From further than this outside the ring, in metres, it makes straight for its place. */
    private static final double NEAR = 1;

    private final TargetValue whom;
    private final FloatValue gap;
    private final FloatValue spacing;

    public Surround(KitSetup setup) {
        this(setup, setup.target("Whom", "The one to close in on."));
    }

    private Surround(KitSetup setup, TargetValue whom) {
        super(setup, 3);
        setup.explain(
                "Fighting",
                "{Whom} at {Speed}",
                "Walks to where its base touches someone's and overlaps no other attacker's. Fails if there is no room, or no way.");
        this.whom = whom;
        this.gap = setup.amount("Gap", 0, "m", "How far short of touching it stops.");
        this.spacing = setup.amount("Spacing", 0, "m", "The room that it keeps from other attackers.");
    }

    @Override
    public Status tick(Agent agent) {
        TrackedBody self = setup.tracked(agent);
        TrackedBody target = setup.pawnOf(whom, agent);
        if (target == null || target.equals(self)) {
            return agent.fail("Its target is null, itself, or not a body");
        } else if (follower(agent).isCrossing()) {
            return super.tick(agent) == Status.FAILURE ? Status.FAILURE : Status.RUNNING;
        }
        AttackSlot claim = setup.state(agent).attackSlots.claim(self, target, gap.get(agent), spacing.get(agent));
        if (claim == null) {
            return agent.fail("There is no room left round its target");
        }
        if (!self.spot().equals(claim.place())) {
            Floor floor = setup.state(agent).pathService.floorOf(self);
            Spot next = nextPlace(claim, floor);
            Status status = chase(agent, floor.onFoot(target.spot(), next));
            if (status != Status.SUCCESS || !next.equals(claim.place())) {
                return status == Status.FAILURE ? status : Status.RUNNING;
            } else if (arriveAt(agent, next) == Status.FAILURE) {
                return Status.FAILURE;
            }
        }
        self.face(target.spot(), Double.MAX_VALUE);
        setup.state(agent).attackSlots.arrive(self);
        return Status.SUCCESS;
    }

    /** It goes round the outside of the ring, where walls allow, and not through those who stand in it. */
    private static Spot nextPlace(AttackSlot claim, Floor floor) {
        Spot centre = claim.target().spot();
        Spot here = claim.attacker().spot();
        double outside = claim.distance() + 2.2 * claim.attacker().radius();
        double bearing = centre.headingTo(here);
        double turn = claim.turnFrom(bearing);
        if (Math.abs(turn) <= LEG || centre.distanceTo(here) > outside + NEAR) {
            return claim.place();
        }
        int legs = (int) Math.ceil(Math.abs(turn) / LEG);
        Spot from = here;
        for (int leg = 1; leg <= legs; leg++) {
            Spot to = centre.ahead(bearing + turn * leg / legs, outside);
            if (!floor.isStraight(from, to)) {
                return claim.place();
            }
            from = to;
        }
        return centre.ahead(bearing + Math.copySign(LEG, turn), outside);
    }

    @Override
    public void stop(Agent agent, Ending ending) {
        TrackedBody self = setup.state(agent).bodies.find(agent.entity());
        if (self != null && ending != Ending.SUCCESS) {
            setup.state(agent).attackSlots.release(self);
        }
        super.stop(agent, ending);
    }
}
