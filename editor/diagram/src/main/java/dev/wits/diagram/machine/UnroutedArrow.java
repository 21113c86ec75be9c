package dev.wits.diagram.machine;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.value.NameLists;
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
record UnroutedArrow(
        RoutedArrow.Kind kind, LayoutState source, List<LayoutState> targets, List<TransitionText> triggers) {

    /** Finds the transitions, the initial states and the histories' defaults. */
    static List<UnroutedArrow> allIn(LayoutState machine) {
        Map<String, LayoutState> byName = new HashMap<>();
        machine.inside()
                .sorted(Comparator.comparing(state -> state.disabled))
                .forEach(state -> byName.putIfAbsent(state.element.value("Name"), state));
        List<UnroutedArrow> links = new ArrayList<>();
        for (LayoutState source :
                Stream.concat(Stream.of(machine), machine.inside()).toList()) {
            for (LayoutState first : initialOf(source, byName)) {
                links.add(new UnroutedArrow(RoutedArrow.Kind.INITIAL, source, List.of(first), List.of()));
            }
            if (source.kind.isHistory()) {
                for (LayoutState fallback : named(source.element, "To", byName)) {
                    links.add(new UnroutedArrow(RoutedArrow.Kind.FALLBACK, source, List.of(fallback), List.of()));
                }
            }
            links.addAll(transitionsOf(source, byName));
        }
        return links;
    }

    private static List<UnroutedArrow> transitionsOf(LayoutState source, Map<String, LayoutState> byName) {
        Map<List<LayoutState>, List<TransitionText>> byTargets = new LinkedHashMap<>();
        for (Element transition : source.element.children(MachineParts.TRANSITION)) {
            List<String> missing = NameLists.names(transition.value("To")).stream()
                    .filter(name -> !byName.containsKey(name))
                    .toList();
            byTargets
                    .computeIfAbsent(named(transition, "To", byName), unused -> new ArrayList<>())
                    .add(TransitionText.of(transition, source, missing));
        }
        return byTargets.entrySet().stream()
                .map(entry -> new UnroutedArrow(RoutedArrow.Kind.TRANSITION, source, entry.getKey(), entry.getValue()))
                .toList();
    }

    private static List<LayoutState> initialOf(LayoutState owner, Map<String, LayoutState> byName) {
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

    private static List<LayoutState> named(Element element, String attribute, Map<String, LayoutState> byName) {
        return NameLists.names(element.value(attribute)).stream()
                .distinct()
                .flatMap(name -> Optional.ofNullable(byName.get(name)).stream())
                .toList();
    }

    /** Returns whether it has a state at both ends, rather than a label or a dot at one of them. */
    boolean joinsStates() {
        return kind != RoutedArrow.Kind.INITIAL && !source.isMachine() && !targets.isEmpty();
    }

    double labelWidth() {
        return triggers.stream().mapToDouble(TransitionText::width).max().orElse(0);
    }

    double labelHeight() {
        return triggers.stream().mapToDouble(TransitionText::height).sum();
    }
}
