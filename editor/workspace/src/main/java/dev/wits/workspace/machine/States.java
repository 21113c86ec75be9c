package dev.wits.workspace.machine;

import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.NodeEdits;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the states in a machine as it is written, right or wrong. */
public final class States {
    private States() {}

    /** Returns whether an element is a state, a final state or a history. */
    public static boolean isState(Element element) {
        return element.is("State") || element.is("Final") || element.is("History");
    }

    /** Returns whether states may stand directly in an element. */
    public static boolean canHoldStates(Element element) {
        return element.is("State") || element.is("Machine");
    }

    /** Returns whether the format lets a state have a part such as {@code Do} or {@code OnExit}. */
    public static boolean canHave(Element state, ElementType part) {
        return isState(state)
                && Catalogue.typeOf(state)
                        .filter(type -> type.parts().contains(part))
                        .isPresent();
    }

    public static boolean isParallel(Element element) {
        return element.is("State") && element.value("Parallel").equalsIgnoreCase("true");
    }

    /** Returns the states inside a machine or a state, at any depth, in written order. */
    public static Stream<Element> inside(Element owner) {
        return owner.children().stream().filter(States::isState).flatMap(States::andInside);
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
        if (!isState(state)) {
            throw new EditRefused(Identities.label(state) + " is not a state.");
        }
        if (name.isEmpty() || name.contains(",")) {
            throw new EditRefused("Give that state a name first, without a comma in it.");
        }
        return name;
    }

    /** Returns the {@code Run} that is all of a state's {@code Do}. */
    public static Optional<Element> loneRunOf(Element state) {
        List<Element> nodes = nodesRunBy(state);
        return nodes.size() == 1 && nodes.get(0).is("Run") ? Optional.of(nodes.get(0)) : Optional.empty();
    }

    /** Returns whether a state can be told to run a behaviour without losing nodes of its own. */
    public static boolean canRunAnother(Element state) {
        return state.is("State")
                && (nodesRunBy(state).isEmpty() || loneRunOf(state).isPresent());
    }

    private static List<Element> nodesRunBy(Element state) {
        return state.children("Do").stream()
                .flatMap(body -> NodeEdits.nodesIn(body).stream())
                .toList();
    }
}
