package dev.wits.world.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.EventSetup;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.scene.Scene;
import dev.wits.world.squad.Member;
import dev.wits.world.squad.Objectives;
import java.util.function.BiFunction;

/** Objectives, and the orders that fill them. */
final class Commanding {
    static final String ORDER = "order";

    private static final String GROUP = "Command";

    private Commanding() {}

    static Action objective(Form form) {
        form.explain(
                GROUP,
                "priority {Priority}, for {Capacity}",
                "Asks commanders for squads, at its own place. Its conditions are its guards." + Holding.RUNS);
        StringValue side = form.text("Side", "", "Whose commanders it asks; all if left out.");
        FloatValue priority = form.number("Priority", 1, "A higher one is filled first.");
        FloatValue capacity =
                form.amount("Capacity", 4, "bodies", "The most that it takes. A squad goes whole or not at all.");
        BiFunction<Agent, Objectives.Objective, Holding.Hold> hold = (agent, objective) -> {
            Objectives all = form.scene(agent).objectives;
            return new Holding.Hold(
                    () -> {
                        objective.set(side.get(agent), priority.get(agent), capacity.get(agent));
                        return true;
                    },
                    () -> all.close(objective),
                    (out, ranks) -> all.save(objective, out, ranks));
        };
        return new Holding(
                form,
                agent -> hold.apply(agent, form.scene(agent).objectives.open(form.pawn(agent))),
                (agent, scene, self, in) -> hold.apply(agent, scene.objectives.restore(self, in, scene.ranks)));
    }

    static Action deploy(Form form) {
        form.explainInstant(
                GROUP,
                "its squads",
                "Fills the open objectives with the squads that have joined it, and sends an order to each whose objective changes.");
        return agent -> {
            Scene scene = form.scene(agent);
            for (Member member : scene.objectives.deploy(form.squad(agent), scene.squads)) {
                Agent squad = member.pawn().entity().agent();
                Pawn order = member.order();
                if (squad != null) {
                    squad.send(ORDER).from(agent.entity()).with("objective", order == null ? null : order.entity());
                }
            }
            return Status.SUCCESS;
        };
    }

    static void describeOrder(EventSetup event) {
        event.help("The sender, a commander, has deployed the agent's squad.");
        event.parameter("objective", "Target").help("Who offers its objective, or null if there is none for it.");
    }

    static FloatValue headcount(Form form) {
        form.node().help("How many bodies of a side are within a radius of a target.");
        StringValue side = form.name("side", "Their side.");
        TargetValue at = form.target("at", "The middle.");
        FloatValue radius = form.amount("radius", 5, "m", "How near they must be.");
        return agent -> {
            Spot centre = Form.spotOf(at, agent);
            String wanted = side.get(agent);
            return centre == null
                    ? 0
                    : (double) form.scene(agent).vicinity.inOrderAround(centre, radius.get(agent)).stream()
                            .filter(pawn -> pawn.side().equals(wanted))
                            .count();
        };
    }
}
