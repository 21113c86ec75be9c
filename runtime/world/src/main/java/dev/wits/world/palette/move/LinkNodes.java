package dev.wits.world.palette.move;

import dev.wits.runtime.Agent;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.TargetValue;
import dev.wits.world.move.Crossing;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.ResumableAction;
import dev.wits.world.sense.TargetSnapshot;
import org.jspecify.annotations.Nullable;

/** What the behaviour under an {@link OnLink} is made with. */
public final class LinkNodes {
    private LinkNodes() {}

    public static ResumableAction crossLink(KitSetup setup) {
        setup.explain(
                PathAction.GROUP,
                "the link",
                "Under OnLink, takes the body over the link in its time, and succeeds as it lands.");
        return agent -> {
            Crossing crossing = crossingOf(setup, agent);
            if (crossing == null) {
                throw new FaultException("there is no link to cross; put this under an OnLink");
            }
            setup.state(agent).pathService.crossings.takeOff(crossing);
            if (crossing.isFlying()) {
                return Status.RUNNING;
            } else if (crossing.isCalledOff()) {
                return agent.fail("The link has been closed, or it has been moved away from there");
            }
            return crossing.failure().isEmpty() ? Status.SUCCESS : agent.fail(crossing.failure());
        };
    }

    public static TargetValue linkEnd(KitSetup setup) {
        setup.node().help("The far end of the link that it is crossing, or null.");
        return agent -> {
            Crossing crossing = crossingOf(setup, agent);
            return crossing == null
                    ? null
                    : TargetSnapshot.at(agent, crossing.link().to());
        };
    }

    public static FloatValue linkTime(KitSetup setup) {
        setup.node().help("How many seconds the link that it is crossing takes, or 0.");
        return agent -> {
            Crossing crossing = crossingOf(setup, agent);
            return crossing == null ? 0 : crossing.link().seconds();
        };
    }

    private static @Nullable Crossing crossingOf(KitSetup setup, Agent agent) {
        return setup.state(agent).pathService.crossings.of(setup.tracked(agent));
    }
}
