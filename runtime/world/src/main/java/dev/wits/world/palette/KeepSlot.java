package dev.wits.world.palette;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Status;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.squad.Member;

final class KeepSlot extends Walking {
    /** One that the game's physics keeps this near its slot, in metres, is in it and not stuck. */
    private static final double NEAR = 0.5;

    KeepSlot(Form form) {
        super(form, 3);
        form.explain(
                Mustering.GROUP,
                "at {Speed}",
                "Walks to wherever its squad wants it, and there faces as the head does. It ends only by failing, with no squad or no way.");
    }

    @Override
    public Status tick(Agent agent) {
        Pawn self = form.pawn(agent);
        Member member = form.scene(agent).squads().membership(self);
        if (member == null) {
            return agent.fail("It is in no squad");
        }
        member.speed(speed(agent));
        Spot post = member.post();
        if (member.lag() <= NEAR) {
            walk(agent).rest();
        }
        if (post != null && !post.equals(self.spot())) {
            return chase(agent, post) == Status.FAILURE ? Status.FAILURE : Status.RUNNING;
        }
        self.turnTo(member.squad().head().body().facing(), agent.deltaTime());
        return Status.RUNNING;
    }
}
