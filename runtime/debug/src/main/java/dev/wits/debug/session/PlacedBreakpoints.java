package dev.wits.debug.session;

import static java.util.Objects.requireNonNull;

import dev.wits.debug.watch.SourceMap;
import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.BuiltInType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.runtime.engine.CallFrame;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** The debugger's breakpoints, placed in the files that the game runs now. */
final class PlacedBreakpoints {

    private final Consumer<String> trouble;
    private Map<BreakpointSpec, ActiveBreakpoint> all = Map.of();
    private final Map<CompiledNode, List<ActiveBreakpoint>> onNodes = new HashMap<>();
    private final List<ActiveBreakpoint> onVariables = new ArrayList<>();

    PlacedBreakpoints(Consumer<String> trouble) {
        this.trouble = trouble;
    }

    /** Those that stay as they were keep their hits. */
    void set(List<BreakpointSpec> wanted, SourceMap sourceMap) {
        Map<BreakpointSpec, ActiveBreakpoint> next = new LinkedHashMap<>();
        wanted.forEach(breakpoint -> next.put(
                breakpoint,
                Objects.requireNonNullElseGet(all.get(breakpoint), () -> new ActiveBreakpoint(breakpoint, trouble))));
        all = next;
        place(sourceMap);
    }

    void place(SourceMap sourceMap) {
        onNodes.clear();
        onVariables.clear();
        for (ActiveBreakpoint active : all.values()) {
            active.forgetLinks();
            String key = active.wanted.node();
            Optional<String> problem =
                    key == null ? placeOnVariable(active, sourceMap) : placeOnNode(active, key, sourceMap);
            problem.ifPresent(why -> trouble.accept("The breakpoint on "
                    + (key == null ? active.wanted.variable() : key) + " is off: " + why
                    + (why.endsWith("?") ? "" : ".")));
        }
    }

    private Optional<String> placeOnNode(ActiveBreakpoint active, String key, SourceMap sourceMap) {
        if (!sourceMap.has(key)) {
            return Optional.of("the game has no such node. It may run an older version of the files, so save them");
        }
        List<CompiledNode> places = sourceMap.find(key);
        if (places.isEmpty()) {
            boolean isShared = sourceMap
                    .index()
                    .find(key)
                    .filter(PlacedBreakpoints::dependsOnSets)
                    .isPresent();
            return Optional.of(isShared ? "it is disabled, or no behaviour includes anything by it" : "it is disabled");
        }
        // Its condition may fit only some of the behaviours that include a set, and then it stops in those.
        List<Optional<String>> problems =
                places.stream().map(place -> placeOn(place, active, sourceMap)).toList();
        return problems.contains(Optional.<String>empty()) ? Optional.empty() : problems.get(0);
    }

    private static boolean dependsOnSets(Element element) {
        return element.has(Trait.INCLUDES) || NodeIds.definitionOf(element).has(Trait.SET);
    }

    private Optional<String> placeOn(CompiledNode found, ActiveBreakpoint active, SourceMap sourceMap) {
        CompiledNode node = found.is(Definitions.TREE) ? found.children().get(0) : found;
        ElementType type = node.type();
        if (!(type.isTreeNode()
                || type.has(Trait.BEHAVIOR)
                || type.has(Trait.COUNTED)
                || node.has(BuiltInType.Trait.PICKS)
                || node.has(BuiltInType.Trait.TRIES))) {
            return Optional.of("the game can stop only at a node, a state, a transition, an option or a picker");
        }
        Optional<String> problem = active.problemIn(sourceMap.scopeAt(node));
        if (problem.isEmpty()) {
            onNodes.computeIfAbsent(node, unused -> new ArrayList<>()).add(active);
        }
        return problem;
    }

    private Optional<String> placeOnVariable(ActiveBreakpoint active, SourceMap sourceMap) {
        String name = requireNonNull(active.wanted.variable());
        List<Optional<String>> problems = sourceMap.programs().loaded().program().behaviors().values().stream()
                .filter(behavior -> behavior.variables().keySet().stream()
                        .anyMatch(own -> name.equals(own) || name.equals(behavior.name() + "." + own)))
                .map(behavior -> active.problemIn(sourceMap.scopeAt(behavior.definition())))
                .toList();
        if (!problems.contains(Optional.<String>empty())) {
            return problems.isEmpty() ? Optional.of("no behaviour has such a variable") : problems.get(0);
        }
        onVariables.add(active);
        return Optional.empty();
    }

    boolean concern(LiveAgent agent) {
        return all.values().stream().anyMatch(active -> active.concerns(agent));
    }

    List<ActiveBreakpoint> at(CompiledNode element) {
        return onNodes.getOrDefault(element, List.of());
    }

    /** Returns those on a variable that has been changed from a place. */
    List<ActiveBreakpoint> on(LinkedVariable variable, NodeSite place) {
        return onVariables.isEmpty()
                ? List.of()
                : onVariables.stream()
                        .filter(active -> names(requireNonNull(active.wanted.variable()), variable, place))
                        .toList();
    }

    private static boolean names(String name, LinkedVariable variable, NodeSite place) {
        for (NodeSite at = place; at != null; at = at.frame().caller()) {
            CallFrame frame = at.frame();
            if (name.equals(frame.behavior().name() + "." + variable.name())
                    && frame.variables().containsValue(variable)) {
                return true;
            }
        }
        return name.equals(variable.name());
    }
}
