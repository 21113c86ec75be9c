package dev.wits.workspace.machine;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.names.ElementQueries;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the states in a machine as it is written, right or wrong. */
public final class MachineStates {
    private MachineStates() {}

    /** Returns whether states may stand directly in an element. */
    public static boolean canHoldStates(Element element) {
        return element.is(MachineParts.STATE, Definitions.MACHINE);
    }

    /** Returns whether the format lets a state have a part such as {@code Do} or {@code OnExit}. */
    public static boolean canHave(Element state, ElementType part) {
        return state.has(Trait.STATE) && ElementQueries.canHold(state, part);
    }

    public static boolean isParallel(Element element) {
        return element.is(MachineParts.STATE) && element.flag("Parallel");
    }

    /** Returns where a state goes that another, or the machine, is to lead to. In a parallel state it would be a region. */
    public static Element homeBeside(Element source) {
        return source.outwards()
                .filter(around -> around.is(Definitions.MACHINE) || (!around.equals(source) && !isParallel(around)))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the states inside a machine or a state, at any depth, in written order. */
    public static Stream<Element> inside(Element owner) {
        return owner.children().stream().filter(child -> child.has(Trait.STATE)).flatMap(MachineStates::andInside);
    }

    static Stream<Element> andInside(Element owner) {
        return Stream.concat(Stream.of(owner), inside(owner));
    }

    static Set<String> namesOf(Stream<Element> states) {
        return states.map(state -> state.value("Name")).collect(Collectors.toCollection(HashSet::new));
    }

    /** Returns the name by which a {@code To} or an {@code Initial} can point at a state. */
    static String nameToUse(Element state) {
        String name = state.value("Name");
        if (!state.has(Trait.STATE)) {
            throw new EditRefused(NodeIds.label(state) + " is not a state.");
        }
        if (name.isEmpty() || name.contains(",")) {
            throw new EditRefused("Give that state a name first, without a comma in it.");
        }
        return name;
    }

    /** Returns the {@code Run} that is all of a state's {@code Do}. */
    public static Optional<Element> loneRunOf(Element state) {
        List<Element> nodes = nodesRunBy(state);
        return nodes.size() == 1 && nodes.get(0).is(TreeNodes.RUN) ? Optional.of(nodes.get(0)) : Optional.empty();
    }

    /** Returns whether a state can be told to run a behaviour without losing nodes of its own. */
    public static boolean canRunAnother(Element state) {
        return state.is(MachineParts.STATE)
                && (nodesRunBy(state).isEmpty() || loneRunOf(state).isPresent());
    }

    private static List<Element> nodesRunBy(Element state) {
        return state.children(MachineParts.DO).stream()
                .flatMap(body -> body.nodes().stream())
                .toList();
    }
}
