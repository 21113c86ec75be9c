package dev.wits.sandbox.palette;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Setup;
import dev.wits.runtime.Status;
import dev.wits.runtime.StringValue;
import dev.wits.runtime.TargetKey;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.world.level.Spot;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The actions that turn a marker's name into a place. */
final class Markers {
    private Markers() {}

    static Action findMarker(Setup node) {
        node.help("Finds the nearest marker of a name.")
                .summary("nearest {Marker} into {Into}")
                .group("Moving")
                .instant();
        StringValue name = node.text("Marker", "");
        node.describe("Marker").help("The marker's name in the scenario.").required();
        TargetKey into = Targets.into(node, "The variable that gets its place.");
        return agent -> {
            Comparator<Spot> byDistance =
                    Comparator.comparingDouble(Actor.of(agent).spot()::distanceTo);
            return store(agent, into, named(agent, name).stream().min(byDistance));
        };
    }

    static Action nextMarker(Setup node) {
        node.help("Gives the next marker of a route each time it runs, and the first again after the last.")
                .summary("on {Route} into {Into}")
                .group("Moving")
                .instant();
        StringValue name = node.text("Route", "");
        node.describe("Route").help("The name that the route's markers share.").required();
        TargetKey into = Targets.into(node, "The variable that gets its place.");
        Function<Agent, int[]> progress = node.objectState(() -> new int[1]);
        return agent -> {
            List<Spot> route = named(agent, name);
            int[] next = progress.apply(agent);
            next[0] = next[0] < route.size() ? next[0] : 0;
            return store(agent, into, route.stream().skip(next[0]++).findFirst());
        };
    }

    /** In a world with no markers at all the node just fails; among others, an unknown name is a slip worth a fault. */
    private static List<Spot> named(Agent agent, StringValue name) {
        Map<String, List<Spot>> markers = Arena.of(agent).markers();
        String wanted = name.get(agent);
        if (!markers.isEmpty() && !markers.containsKey(wanted)) {
            throw new FaultException("the scenario has no marker \"" + wanted + "\"; add one, or use one of: "
                    + String.join(", ", markers.keySet()));
        }
        return markers.getOrDefault(wanted, List.of());
    }

    private static Status store(Agent agent, TargetKey into, Optional<Spot> found) {
        found.ifPresentOrElse(spot -> into.set(agent, spot.x(), spot.y(), 0), () -> into.set(agent, null));
        return Status.of(found.isPresent());
    }
}
