package dev.wits.debug.session;

import static java.util.Objects.requireNonNull;

import dev.wits.debug.watch.Atlas;
import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Variant;
import dev.wits.protocol.message.Breakpoint;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Frame;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** The debugger's breakpoints, placed in the files that the game runs now. */
final class Breakpoints {

    private final Consumer<String> trouble;
    private Map<Breakpoint, Tripwire> all = Map.of();
    private final Map<CompiledNode, List<Tripwire>> onNodes = new HashMap<>();
    private final List<Tripwire> onVariables = new ArrayList<>();

    Breakpoints(Consumer<String> trouble) {
        this.trouble = trouble;
    }

    /** Those that stay as they were keep their hits. */
    void set(List<Breakpoint> wanted, Atlas atlas) {
        Map<Breakpoint, Tripwire> next = new LinkedHashMap<>();
        wanted.forEach(breakpoint -> next.put(
                breakpoint,
                Objects.requireNonNullElseGet(all.get(breakpoint), () -> new Tripwire(breakpoint, trouble))));
        all = next;
        place(atlas);
    }

    void place(Atlas atlas) {
        onNodes.clear();
        onVariables.clear();
        for (Tripwire tripwire : all.values()) {
            tripwire.forgetLinks();
            String key = tripwire.wanted.node();
            Optional<String> problem =
                    key == null ? placeOnVariable(tripwire, atlas) : placeOnNode(tripwire, key, atlas);
            problem.ifPresent(why -> trouble.accept("The breakpoint on "
                    + (key == null ? tripwire.wanted.variable() : key) + " is off: " + why
                    + (why.endsWith("?") ? "" : ".")));
        }
    }

    private Optional<String> placeOnNode(Tripwire tripwire, String key, Atlas atlas) {
        if (!atlas.has(key)) {
            return Optional.of("the game has no such node. It may run an older version of the files, so save them");
        }
        CompiledNode node = atlas.find(key)
                .map(found -> found.is(Definitions.TREE) ? found.children().get(0) : found)
                .orElse(null);
        if (node == null) {
            return Optional.of("it is disabled");
        }
        ElementType type = node.type();
        if (!(type.isTreeNode()
                || type.has(Trait.BEHAVIOR)
                || type.has(Trait.COUNTED)
                || node.has(Variant.Trait.PICKS))) {
            return Optional.of("the game can stop only at a node, a state, a transition, an option or a picker");
        }
        Optional<String> problem = tripwire.problemIn(atlas.scopeAt(node));
        if (problem.isEmpty()) {
            onNodes.computeIfAbsent(node, unused -> new ArrayList<>()).add(tripwire);
        }
        return problem;
    }

    private Optional<String> placeOnVariable(Tripwire tripwire, Atlas atlas) {
        String name = requireNonNull(tripwire.wanted.variable());
        List<Optional<String>> problems = atlas.programs().loaded().program().behaviors().values().stream()
                .filter(behavior -> behavior.variables().keySet().stream()
                        .anyMatch(own -> name.equals(own) || name.equals(behavior.name() + "." + own)))
                .map(behavior -> tripwire.problemIn(atlas.scopeAt(behavior.definition())))
                .toList();
        if (!problems.contains(Optional.<String>empty())) {
            return problems.isEmpty() ? Optional.of("no behaviour has such a variable") : problems.get(0);
        }
        onVariables.add(tripwire);
        return Optional.empty();
    }

    boolean concern(LiveAgent agent) {
        return all.values().stream().anyMatch(tripwire -> tripwire.concerns(agent));
    }

    List<Tripwire> at(CompiledNode element) {
        return onNodes.getOrDefault(element, List.of());
    }

    /** Returns those on a variable that has been changed from a place. */
    List<Tripwire> on(Cell variable, Site place) {
        return onVariables.isEmpty()
                ? List.of()
                : onVariables.stream()
                        .filter(tripwire -> names(requireNonNull(tripwire.wanted.variable()), variable, place))
                        .toList();
    }

    private static boolean names(String name, Cell variable, Site place) {
        for (Site at = place; at != null; at = at.frame().caller()) {
            Frame frame = at.frame();
            if (name.equals(frame.behavior().name() + "." + variable.name())
                    && frame.variables().containsValue(variable)) {
                return true;
            }
        }
        return name.equals(variable.name());
    }
}
