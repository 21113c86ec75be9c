package dev.wits.schema.project;

import dev.wits.schema.catalogue.ElementType;
import dev.wits.schema.catalogue.MachineParts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A machine's states, numbered in written order from the machine itself, which is 0. So the states inside any one
 * have the numbers that directly follow its own.
 */
public final class Chart {
    private static final List<ElementType> KINDS =
            List.of(MachineParts.STATE, MachineParts.FINAL, MachineParts.HISTORY);

    private final List<State> states = new ArrayList<>();
    private final Map<String, State> byName = new LinkedHashMap<>();

    /** The machine, a state, a final state or a history. */
    public static final class State {
        private final Node node;
        private final int index;
        private final @Nullable State parent;
        private final boolean parallel;
        private final List<State> children = new ArrayList<>();
        private int end;

        private State(Node node, int index, @Nullable State parent) {
            this.node = node;
            this.index = index;
            this.parent = parent;
            this.parallel = node.is(MachineParts.STATE) && node.flag("Parallel");
        }

        public Node node() {
            return node;
        }

        public String name() {
            return node.text("Name");
        }

        public int index() {
            return index;
        }

        /** Returns the number after that of the last state inside it. */
        public int end() {
            return end;
        }

        /** Returns the state that it stands in. The machine stands in itself. */
        public State parent() {
            return parent == null ? this : parent;
        }

        /** Returns the states directly inside it, without histories. */
        public List<State> children() {
            return Collections.unmodifiableList(children);
        }

        public boolean isParallel() {
            return parallel;
        }

        public boolean isHistory() {
            return node.is(MachineParts.HISTORY);
        }

        /** Returns whether another state stands inside this one, at any depth. */
        public boolean holds(State other) {
            return other.index > index && other.index < end;
        }
    }

    public Chart(Node machine) {
        add(machine, null);
    }

    private void add(Node node, @Nullable State parent) {
        State state = new State(node, states.size(), parent);
        states.add(state);
        if (parent != null) {
            byName.putIfAbsent(state.name(), state);
            if (!state.isHistory()) {
                parent.children.add(state);
            }
        }
        node.parts().stream().filter(part -> KINDS.contains(part.type())).forEach(part -> add(part, state));
        state.end = states.size();
    }

    /** Splits a list of states' names. */
    public static List<String> names(String list) {
        return Pattern.compile(",")
                .splitAsStream(list)
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** Returns the events that a transition lists. Each stands for itself and whatever goes on from it after a dot. */
    public static List<String> events(Node transition) {
        return events(transition.text("Event"));
    }

    /** Does the same for the text of an {@code Event} attribute. */
    public static List<String> events(String list) {
        return list.isEmpty()
                ? List.of()
                : StepRules.words(list).stream()
                        .map(name -> name.replaceAll("\\.\\*?$", ""))
                        .map(name -> name.isEmpty() ? "*" : name)
                        .toList();
    }

    public List<State> states() {
        return Collections.unmodifiableList(states);
    }

    public Map<String, State> byName() {
        return Collections.unmodifiableMap(byName);
    }

    /** Returns the states that an attribute names, leaving out names that are wrong. */
    public List<State> namedBy(Node node, String attribute) {
        return names(node.text(attribute)).stream()
                .filter(byName::containsKey)
                .map(byName::get)
                .toList();
    }
}
