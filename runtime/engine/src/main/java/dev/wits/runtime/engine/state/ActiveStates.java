package dev.wits.runtime.engine.state;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledNode;
import dev.wits.program.StateChart;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.save.StateAllocator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which states of one use of a machine are active for an agent, and since when. State 0 is the machine itself. */
public final class ActiveStates {
    private final StateChart<CompiledNode> chart;
    private final Map<CompiledNode, Integer> indexes = new HashMap<>();
    private final Map<String, StateChart.State<CompiledNode>> byName;
    private final StateFlags active;
    private final int[] enteredAt;
    private @Nullable Task machine;

    public ActiveStates(StateChart<CompiledNode> chart, StateAllocator allocator) {
        this.chart = chart;
        this.byName = chart.byName();
        this.active = allocator.states("active", chart.states());
        this.enteredAt = chart.states().stream()
                .mapToInt(state -> allocator.of(state.node()).time("entered"))
                .toArray();
        chart.states().forEach(state -> indexes.put(state.node(), state.index()));
    }

    /** Says which node runs it. That is linked later, since the expressions inside it need these states. */
    public void belongTo(Task node) {
        machine = node;
    }

    public StateChart<CompiledNode> chart() {
        return chart;
    }

    public StateFlags active() {
        return active;
    }

    public void enter(LiveAgent agent, int state) {
        active.set(agent, state, true);
        agent.longs[enteredAt[state]] = agent.now();
    }

    /** Keeps the time of a suspension out of the time in each state. */
    public void postpone(LiveAgent agent, long micros) {
        for (int clock : enteredAt) {
            agent.longs[clock] += micros;
        }
    }

    /** Returns the microseconds since a state was last entered. */
    public long timeIn(LiveAgent agent, int state) {
        return agent.now() - agent.longs[enteredAt[state]];
    }

    /** Returns the innermost state that an element of the machine stands in. */
    public int stateAround(CompiledNode element) {
        CompiledNode at = element;
        while (!indexes.containsKey(at) || at.is(MachineParts.HISTORY)) {
            at = at.parent().orElseThrow();
        }
        return requireNonNull(indexes.get(at));
    }

    public boolean isIn(LiveAgent agent, String name) {
        StateChart.State<CompiledNode> state = byName.get(name);
        return state != null && active.has(agent, state.index());
    }

    public boolean isRunning(LiveAgent agent) {
        return active.has(agent, 0) && !isSuspended(agent);
    }

    /** A suspended machine keeps its states, but its agent does not count as being in them. */
    public boolean isSuspended(LiveAgent agent) {
        return machine != null && machine.isSuspended(agent);
    }

    /** Returns the active states that have none inside them. A machine that has ended keeps its final state. */
    public List<String> leaves(LiveAgent agent) {
        return chart.states().stream()
                .filter(state -> state.children().isEmpty() && active.has(agent, state.index()))
                .map(StateChart.State::name)
                .toList();
    }

    /** Returns all the active states, outer before inner. */
    public List<String> names(LiveAgent agent) {
        return chart.states().stream()
                .filter(state -> state.index() > 0 && active.has(agent, state.index()))
                .map(StateChart.State::name)
                .toList();
    }
}
