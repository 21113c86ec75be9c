package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Ruler;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.project.NameLists;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An arrow that is yet to be routed. Transitions with the same ends share one, and their labels are stacked.
 *
 * @param source a state, or the machine
 * @param targets the states that it leads to, without any that are missing
 */
record Link(Arrow.Kind kind, Vertex source, List<Vertex> targets, List<Trigger> triggers) {

    /** Finds the transitions, the initial states and the histories' defaults. */
    static List<Link> allIn(Vertex machine, Ruler ruler) {
        Map<String, Vertex> byName = new HashMap<>();
        machine.inside()
                .sorted(Comparator.comparing(state -> state.disabled))
                .forEach(state -> byName.putIfAbsent(state.element.value("Name"), state));
        List<Link> links = new ArrayList<>();
        for (Vertex source : Stream.concat(Stream.of(machine), machine.inside()).toList()) {
            for (Vertex first : initialOf(source, byName)) {
                links.add(new Link(Arrow.Kind.INITIAL, source, List.of(first), List.of()));
            }
            if (source.kind.isHistory()) {
                for (Vertex fallback : named(source.element, "To", byName)) {
                    links.add(new Link(Arrow.Kind.FALLBACK, source, List.of(fallback), List.of()));
                }
            }
            links.addAll(transitionsOf(source, byName, ruler));
        }
        return links;
    }

    private static List<Link> transitionsOf(Vertex source, Map<String, Vertex> byName, Ruler ruler) {
        Map<List<Vertex>, List<Trigger>> byTargets = new LinkedHashMap<>();
        for (Element transition : source.element.children(MachineParts.TRANSITION)) {
            List<String> missing = NameLists.names(transition.value("To")).stream()
                    .filter(name -> !byName.containsKey(name))
                    .toList();
            byTargets
                    .computeIfAbsent(named(transition, "To", byName), unused -> new ArrayList<>())
                    .add(Trigger.of(transition, source, missing, ruler));
        }
        return byTargets.entrySet().stream()
                .map(entry -> new Link(Arrow.Kind.TRANSITION, source, entry.getKey(), entry.getValue()))
                .toList();
    }

    private static List<Vertex> initialOf(Vertex owner, Map<String, Vertex> byName) {
        if (owner.kind == StateKind.PARALLEL) {
            return List.of();
        }
        if (owner.element.value("Initial").isEmpty()) {
            return owner.children.stream()
                    .filter(child -> !child.kind.isHistory() && !child.element.isDisabled())
                    .limit(1)
                    .toList();
        }
        return named(owner.element, "Initial", byName).stream()
                .filter(state -> owner.childTowards(state).isPresent())
                .toList();
    }

    private static List<Vertex> named(Element element, String attribute, Map<String, Vertex> byName) {
        return NameLists.names(element.value(attribute)).stream()
                .distinct()
                .flatMap(name -> Optional.ofNullable(byName.get(name)).stream())
                .toList();
    }

    /** Returns whether it has a state at both ends, rather than a label or a dot at one of them. */
    boolean joinsStates() {
        return kind != Arrow.Kind.INITIAL && !source.isMachine() && !targets.isEmpty();
    }

    double labelWidth() {
        return triggers.stream().mapToDouble(Trigger::width).max().orElse(0);
    }

    double labelHeight() {
        return triggers.stream().mapToDouble(Trigger::height).sum();
    }
}
