package dev.wits.program;

import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.MachineParts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A machine's states, numbered in written order from the machine itself, which is 0. So the states inside any one
 * have the numbers that directly follow its own.
 */
public final class StateChart<N extends TypedNode<N>> {
    private static final List<ElementType> KINDS =
            List.of(MachineParts.STATE, MachineParts.FINAL, MachineParts.HISTORY);

    private final List<State<N>> states = new ArrayList<>();
    private final Map<String, State<N>> byName = new LinkedHashMap<>();

    /** The machine, a state, a final state or a history. */
    public static final class State<N extends TypedNode<N>> {
        private final N node;
        private final int index;
        private final @Nullable State<N> parent;
        private final boolean parallel;
        private final List<State<N>> children = new ArrayList<>();
        private int end;

        private State(N node, int index, @Nullable State<N> parent) {
            this.node = node;
            this.index = index;
            this.parent = parent;
            this.parallel = node.is(MachineParts.STATE) && node.flag("Parallel");
        }

        public N node() {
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
        public State<N> parent() {
            return parent == null ? this : parent;
        }

        /** Returns the states directly inside it, without histories. */
        public List<State<N>> children() {
            return Collections.unmodifiableList(children);
        }

        public boolean isParallel() {
            return parallel;
        }

        public boolean isHistory() {
            return node.is(MachineParts.HISTORY);
        }

        /** Tells whether it and a later state can be active at once, without one being inside the other. */
        public boolean isInAnotherRegionThan(State<N> later) {
            State<N> common = parent();
            while (!common.holds(later)) {
                common = common.parent();
            }
            return common.isParallel() && !equals(later) && !holds(later);
        }

        /** Returns whether another state stands inside this one, at any depth. */
        public boolean holds(State<N> other) {
            return other.index > index && other.index < end;
        }
    }

    public StateChart(N machine) {
        add(machine, null);
    }

    private void add(N node, @Nullable State<N> parent) {
        State<N> state = new State<>(node, states.size(), parent);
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

    public List<State<N>> states() {
        return Collections.unmodifiableList(states);
    }

    public Map<String, State<N>> byName() {
        return Collections.unmodifiableMap(byName);
    }
}
