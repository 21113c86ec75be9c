package dev.wits.diagram.machine;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.project.GraphLayout.Bends;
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
        RoutedArrow.Kind kind,
        LayoutState source,
        List<LayoutState> targets,
        List<TransitionText> triggers,
        Optional<Bends> bends) {

    /** Makes one that ends at its labels. */
    static UnroutedArrow hanging(LayoutState source, List<TransitionText> triggers) {
        return new UnroutedArrow(RoutedArrow.Kind.TRANSITION, source, List.of(), triggers, Optional.empty());
    }

    /** Finds the transitions, the initial states and the histories' defaults. */
    static List<UnroutedArrow> allIn(LayoutState machine, GraphLayout layout) {
        Map<String, LayoutState> byName = new HashMap<>();
        machine.inside()
                .sorted(Comparator.comparing(state -> state.disabled))
                .forEach(state -> byName.putIfAbsent(state.element.value("Name"), state));
        List<UnroutedArrow> links = new ArrayList<>();
        for (LayoutState source :
                Stream.concat(Stream.of(machine), machine.inside()).toList()) {
            for (LayoutState first : initialOf(source, byName)) {
                links.add(new UnroutedArrow(
                        RoutedArrow.Kind.INITIAL, source, List.of(first), List.of(), Optional.empty()));
            }
            if (source.kind.isHistory()) {
                for (LayoutState fallback : named(source.element, "To", byName)) {
                    links.add(new UnroutedArrow(
                            RoutedArrow.Kind.FALLBACK, source, List.of(fallback), List.of(), Optional.empty()));
                }
            }
            links.addAll(transitionsOf(source, byName, layout));
        }
        return links;
    }

    private static List<UnroutedArrow> transitionsOf(
            LayoutState source, Map<String, LayoutState> byName, GraphLayout layout) {
        List<Element> transitions = source.element.children(MachineParts.TRANSITION);
        Map<Element, Integer> orders = ordersOf(transitions);
        Map<List<LayoutState>, List<TransitionText>> byTargets = new LinkedHashMap<>();
        for (Element transition : transitions) {
            List<String> missing = NameLists.names(transition.value("To")).stream()
                    .filter(name -> !byName.containsKey(name))
                    .toList();
            List<LayoutState> targets = named(transition, "To", byName);
            byTargets
                    .computeIfAbsent(targets, unused -> new ArrayList<>())
                    .add(TransitionText.of(transition, source, targets, missing, orders.getOrDefault(transition, 0)));
        }
        List<UnroutedArrow> links = new ArrayList<>();
        byTargets.forEach((targets, triggers) -> {
            triggers.sort(Comparator.comparingInt(TransitionText::order));
            Optional<Bends> bends = layout.bendsOf(source.element, LayoutState.elementsOf(targets));
            links.add(new UnroutedArrow(RoutedArrow.Kind.TRANSITION, source, targets, triggers, bends));
        });
        return links;
    }

    /** Numbers one state's transitions as they are tried: by priority, and then as written. A lone one needs no number. */
    private static Map<Element, Integer> ordersOf(List<Element> transitions) {
        Map<Element, Integer> orders = new HashMap<>();
        transitions.stream()
                .filter(transition -> !transition.isDisabled())
                .sorted(Comparator.comparingDouble((Element transition) -> transition.number("Priority", 0))
                        .reversed())
                .forEachOrdered(transition -> orders.put(transition, orders.size() + 1));
        return orders.size() > 1 ? orders : Map.of();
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

    boolean isConnectors() {
        return !triggers.isEmpty() && triggers.get(0).isConnector();
    }

    double labelWidth() {
        return triggers.stream().mapToDouble(TransitionText::width).max().orElse(0);
    }

    double labelHeight() {
        return triggers.stream().mapToDouble(TransitionText::height).sum();
    }
}
