package dev.wits.world.palette.move;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.BoolValue;
import dev.wits.runtime.FloatValue;
import dev.wits.runtime.Saveable;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetKey;
import dev.wits.runtime.TargetValue;
import dev.wits.world.body.Spot;
import dev.wits.world.palette.setup.KitSetup;
import dev.wits.world.spatial.Frame;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Questions about places and the ways to them. */
public final class PathNodes {
    private PathNodes() {}

    private static final class RouteProgress implements Saveable {
        int next;

        @Override
        public void save(StateWriter out) {
            out.put("next", next);
        }

        @Override
        public void restore(StateReader in) {
            next = in.integer("next");
        }
    }

    public static Action findMarker(KitSetup setup) {
        setup.explainInstant(PathAction.GROUP, "nearest {Marker} into {Into}", "Finds the nearest marker of a name.");
        StringValue name = setup.name("Marker", "The marker's name in the scenario.");
        TargetKey into = setup.into("The variable that gets its place.");
        return agent -> {
            Comparator<Spot> byDistance = Comparator.comparingDouble(setup.spot(agent)::distanceTo);
            return KitSetup.store(
                    agent,
                    into,
                    setup.markers(name, agent).stream().min(byDistance).orElse(null),
                    "There is no such marker");
        };
    }

    public static Action nextMarker(KitSetup setup) {
        setup.explainInstant(
                PathAction.GROUP,
                "on {Route} into {Into}",
                "Gives the next marker of a route each time it runs, and the first again after the last.");
        StringValue name = setup.name("Route", "The name that the route's markers share.");
        TargetKey into = setup.into("The variable that gets its place.");
        Function<Agent, RouteProgress> progress = setup.node().objectState(RouteProgress::new);
        return agent -> {
            List<Spot> route = setup.markers(name, agent);
            RouteProgress along = progress.apply(agent);
            along.next = along.next < route.size() ? along.next : 0;
            return KitSetup.store(
                    agent, into, route.isEmpty() ? null : route.get(along.next++), "The route has no markers");
        };
    }

    public static BoolValue canReach(KitSetup setup) {
        setup.explain(PathAction.GROUP, "{To}", "Is true if there is a way to walk to a target.");
        return reaches(setup, setup.target("To", "Where it would go."));
    }

    public static BoolValue reachable(KitSetup setup) {
        setup.explain(PathAction.GROUP, "can be walked to", "Passes those that the agent has a way to.");
        return reaches(setup, setup.node().subject());
    }

    private static BoolValue reaches(KitSetup setup, TargetValue to) {
        return agent -> {
            Spot place = KitSetup.spotOf(to, agent);
            return place != null && setup.state(agent).pathService.canReach(setup.tracked(agent), place);
        };
    }

    public static BoolValue canWalkStraight(KitSetup setup) {
        setup.explain(PathAction.GROUP, "to {To}", "Is true if a ray along the navmesh gets to a target.");
        TargetValue to = setup.target("To", "Where it would go.");
        return agent -> {
            Spot place = KitSetup.spotOf(to, agent);
            return place != null
                    && setup.state(agent)
                            .ground
                            .floorFor(setup.tracked(agent))
                            .isStraightOnNavmesh(setup.spot(agent), place);
        };
    }

    public static FloatValue pathCost(KitSetup setup) {
        setup.explain(
                PathAction.GROUP,
                "the cost of the way",
                "The cost of the cheapest way there, which on plain ground is its length.");
        FloatValue limit =
                setup.amount("Limit", 50, "m", "The most that it searches for, and what it gives if it finds no way.");
        TargetValue subject = setup.node().subject();
        return agent -> {
            Spot place = KitSetup.spotOf(subject, agent);
            double most = limit.get(agent);
            double cost = place == null ? most : setup.state(agent).pathService.cost(setup.tracked(agent), place, most);
            return Frame.of(agent.simulation()).units(Math.min(most, cost));
        };
    }
}
