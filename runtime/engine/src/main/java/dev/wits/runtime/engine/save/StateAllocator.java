package dev.wits.runtime.engine.save;

import dev.wits.program.CompiledNode;
import dev.wits.program.StateChart;
import dev.wits.program.value.ValueType;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.state.StateFlags;
import dev.wits.runtime.engine.state.StoreLayout;
import dev.wits.runtime.engine.state.StoreSlot;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reserves state that lasts between ticks, and says what it means, so that it can be saved and then restored into
 * changed files. The names are part of the save format. Scratch that a tick does not outlive comes from the layout.
 *
 * @param owner the node that starts again if something kept here no longer fits
 * @param part the element that the state belongs to: the owner, or a state, option or the like inside it
 */
public record StateAllocator(StoreLayout layout, @Nullable NodeSite caller, CompiledNode owner, CompiledNode part) {
    public record Entry(StateAllocator allocator, String name, SavedField field) {
        public String key() {
            return NodeSite.keyOf(allocator.caller, allocator.part) + " : " + name;
        }

        /** Returns its key in older saves, which hold a job's unbound output under its {@code Run}. */
        String formerKey() {
            NodeSite run = allocator.caller;
            boolean wasTheRuns = run != null && run.node().runsAJob() && name.startsWith("variable ");
            return run != null && wasTheRuns ? NodeSite.keyOf(run.frame().caller(), run.node()) + " : " + name : key();
        }

        String ownerKey() {
            return NodeSite.keyOf(allocator.caller, allocator.owner);
        }
    }

    public StateAllocator of(CompiledNode inner) {
        return new StateAllocator(layout, caller, owner, inner);
    }

    public void keep(String name, SavedField field) {
        layout.kept.add(new Entry(this, name, field));
    }

    /** Keeps a value that is never null. The setter returns whether a saved one still fits. */
    public void keep(String name, Function<LiveAgent, @Nullable Object> get, BiPredicate<LiveAgent, Object> set) {
        keep(name, new SavedField.Of(get, (agent, saved) -> saved != null && set.test(agent, saved)));
    }

    /** Reserves one of the agent's ints. */
    public int count(String name) {
        int index = layout.ints(1);
        keep(name, agent -> agent.ints[index], (agent, saved) -> {
            agent.ints[index] = (Integer) saved;
            return true;
        });
        return index;
    }

    /** Reserves one of the agent's longs. */
    public int bits(String name) {
        return oneLong(name, false);
    }

    /** Reserves a long that holds a moment. It is saved as a distance from now, so it suits any simulation's clock. */
    public int time(String name) {
        return oneLong(name, true);
    }

    private int oneLong(String name, boolean isMoment) {
        int index = layout.oneLong();
        keep(name, agent -> agent.longs[index] - (isMoment ? agent.now() : 0), (agent, saved) -> {
            agent.longs[index] = (Long) saved + (isMoment ? agent.now() : 0);
            return true;
        });
        return index;
    }

    /** Reserves an int that holds one of some elements, counting from {@code first}, or a lower number for none. */
    public int choice(String name, int first, List<CompiledNode> choices) {
        int index = layout.ints(1);
        Function<LiveAgent, @Nullable Object> save = agent -> {
            int chosen = agent.ints[index] - first;
            return chosen < 0 || chosen >= choices.size()
                    ? (Object) agent.ints[index]
                    : choices.get(chosen).key();
        };
        keep(name, save, (agent, saved) -> {
            int chosen = keysOf(choices).indexOf(saved);
            agent.ints[index] = saved instanceof Integer none ? none : first + Math.max(0, chosen);
            return saved instanceof Integer || chosen >= 0;
        });
        return index;
    }

    /** Makes the owner start again unless it has these same elements, in this order. */
    public void requireSame(String name, List<CompiledNode> elements) {
        keep(name, agent -> keysOf(elements), (agent, saved) -> keysOf(elements).equals(saved));
    }

    /** Reserves one of the agent's refs for an object of the game's. */
    public int object(String name, Supplier<?> make) {
        int index = layout.oneRef();
        keep(name, new ObjectState(index, make));
        return index;
    }

    public StoreSlot slot(String name, ValueType type, @Nullable Object initial) {
        StoreSlot slot = layout.slot(type, initial);
        keep(name + " " + type, new SavedField.Of(slot::item, slot::restore));
        return slot;
    }

    /** Reserves a flag for each of a run of states. A state is known by its own key and those of all around it. */
    public StateFlags states(String name, List<StateChart.State<CompiledNode>> states) {
        StateFlags flags = new StateFlags(states.size(), layout);
        Function<LiveAgent, @Nullable Object> save = agent -> IntStream.range(0, states.size())
                .filter(i -> flags.has(agent, i))
                .mapToObj(i -> lineage(states.get(i)))
                .toList();
        keep(name, save, (agent, saved) -> {
            List<String> known = states.stream().map(this::lineage).toList();
            boolean fits = known.containsAll((List<?>) saved);
            for (int i = 0; fits && i < known.size(); i++) {
                flags.set(agent, i, ((List<?>) saved).contains(known.get(i)));
            }
            return fits;
        });
        return flags;
    }

    private String lineage(StateChart.State<CompiledNode> state) {
        String own = state.node().key() + (state.isParallel() ? " parallel" : "");
        return state.index() == 0 ? own : own + " in " + lineage(state.parent());
    }

    private List<String> keysOf(List<CompiledNode> elements) {
        return elements.stream().map(CompiledNode::key).toList();
    }
}
