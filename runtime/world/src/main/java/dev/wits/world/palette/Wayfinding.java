package dev.wits.world.palette;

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
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Questions about places and the ways to them. */
final class Wayfinding {
    private Wayfinding() {}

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

    static Action findMarker(Form form) {
        form.explainInstant(Walking.GROUP, "nearest {Marker} into {Into}", "Finds the nearest marker of a name.");
        StringValue name = form.name("Marker", "The marker's name in the scenario.");
        TargetKey into = form.into("The variable that gets its place.");
        return agent -> {
            Comparator<Spot> byDistance = Comparator.comparingDouble(form.spot(agent)::distanceTo);
            return Form.store(
                    agent,
                    into,
                    form.markers(name, agent).stream().min(byDistance).orElse(null),
                    "There is no such marker");
        };
    }

    static Action nextMarker(Form form) {
        form.explainInstant(
                Walking.GROUP,
                "on {Route} into {Into}",
                "Gives the next marker of a route each time it runs, and the first again after the last.");
        StringValue name = form.name("Route", "The name that the route's markers share.");
        TargetKey into = form.into("The variable that gets its place.");
        Function<Agent, RouteProgress> progress = form.node().objectState(RouteProgress::new);
        return agent -> {
            List<Spot> route = form.markers(name, agent);
            RouteProgress along = progress.apply(agent);
            along.next = along.next < route.size() ? along.next : 0;
            return Form.store(
                    agent, into, route.isEmpty() ? null : route.get(along.next++), "The route has no markers");
        };
    }

    static BoolValue canReach(Form form) {
        form.explain(Walking.GROUP, "{To}", "Is true if there is a way to walk to a target.");
        return reaches(form, form.target("To", "Where it would go."));
    }

    static BoolValue reachable(Form form) {
        form.explain(Walking.GROUP, "can be walked to", "Passes those that the agent has a way to.");
        return reaches(form, form.node().subject());
    }

    private static BoolValue reaches(Form form, TargetValue to) {
        return agent -> {
            Spot place = Form.spotOf(to, agent);
            return place != null && form.scene(agent).paths.connects(form.spot(agent), place);
        };
    }

    static BoolValue canWalkStraight(Form form) {
        form.explain(Walking.GROUP, "to {To}", "Is true if a ray along the navmesh gets to a target.");
        TargetValue to = form.target("To", "Where it would go.");
        return agent -> {
            Spot place = Form.spotOf(to, agent);
            return place != null
                    && (!form.ground(agent).hasEdges()
                            || form.scene(agent).navigator.navmesh().isStraight(form.spot(agent), place));
        };
    }

    static FloatValue pathCost(Form form) {
        form.explain(
                Walking.GROUP,
                "the cost of the way",
                "The cost of the cheapest way there, which on plain ground is its length in metres.");
        FloatValue limit =
                form.amount("Limit", 50, "m", "The most that it searches for, and what it gives if it finds no way.");
        TargetValue subject = form.node().subject();
        return agent -> {
            Spot place = Form.spotOf(subject, agent);
            double most = limit.get(agent);
            return place == null ? most : Math.min(most, form.scene(agent).paths.cost(form.spot(agent), place, most));
        };
    }
}
