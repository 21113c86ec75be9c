package dev.wits.world.palette.squad;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.EventSetup;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.palette.setup.ResourceAction;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.squad.Objectives;
import dev.wits.world.squad.SquadMember;
import dev.wits.world.state.KitState;
import java.util.function.BiFunction;

/** Objectives, and the orders that fill them. */
public final class CommandNodes {
    public static final String ORDER = "order";

    private static final String GROUP = "Command";

    private CommandNodes() {}

    public static Action objective(KitSetup setup) {
        setup.explain(
                GROUP,
                "priority {Priority}, for {Capacity}",
                "Asks commanders for squads, at its own place. Its conditions are its guards." + ResourceAction.RUNS);
        StringValue side = setup.text("Side", "", "Whose commanders it asks; all if left out.");
        FloatValue priority = setup.number("Priority", 1, "A higher one is filled first.");
        FloatValue capacity =
                setup.amount("Capacity", 4, "bodies", "The most that it takes. A squad goes whole or not at all.");
        BiFunction<Agent, Objectives.Objective, ResourceAction.Hold> hold = (agent, objective) -> {
            Objectives all = setup.state(agent).objectives;
            return new ResourceAction.Hold(
                    () -> {
                        objective.set(side.get(agent), priority.get(agent), capacity.get(agent));
                        return true;
                    },
                    () -> all.close(objective),
                    (out, ranks) -> all.save(objective, out, ranks));
        };
        return new ResourceAction(
                setup,
                agent -> hold.apply(agent, setup.state(agent).objectives.open(setup.tracked(agent))),
                agent -> (in, state, self) -> hold.apply(agent, state.objectives.restore(self, in, state.ranks)));
    }

    public static Action deploy(KitSetup setup) {
        setup.explainInstant(
                GROUP,
                "its squads",
                "Fills the open objectives with the squads that have joined it, and sends an order to each whose objective changes.");
        return agent -> {
            KitState state = setup.state(agent);
            for (SquadMember member : state.objectives.deploy(setup.squad(agent), state.squads)) {
                Agent squad = member.tracked().entity().agent();
                TrackedBody order = member.order();
                if (squad != null) {
                    squad.send(ORDER).from(agent.entity()).with("objective", order == null ? null : order.entity());
                }
            }
            return Status.SUCCESS;
        };
    }

    public static void describeOrder(EventSetup event) {
        event.help("The sender, a commander, has deployed the agent's squad.");
        event.parameter("objective", "Target").help("Who offers its objective, or null if there is none for it.");
    }

    public static FloatValue headcount(KitSetup setup) {
        setup.node().help("How many bodies of a side are within a radius of a target.");
        StringValue side = setup.name("side", "Their side.");
        TargetValue at = setup.target("at", "The middle.");
        FloatValue radius = setup.amount("radius", 5, "m", "How near they must be.");
        return agent -> {
            Spot centre = KitSetup.spotOf(at, agent);
            String wanted = side.get(agent);
            return centre == null
                    ? 0
                    : (double) setup.state(agent).proximity.inOrderAround(centre, radius.get(agent)).stream()
                            .filter(tracked -> tracked.side().equals(wanted))
                            .count();
        };
    }
}
