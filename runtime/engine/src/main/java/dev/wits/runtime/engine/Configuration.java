package dev.wits.runtime.engine;

import static java.util.Objects.requireNonNull;

import dev.wits.program.Chart;
import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.MachineParts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which states of one use of a machine are active for an agent, and since when. State 0 is the machine itself. */
public final class Configuration {
    private final Chart<CompiledNode> chart;
    private final Map<CompiledNode, Integer> indexes = new HashMap<>();
    private final Flags active;
    private final int[] enteredAt;

    public Configuration(Chart<CompiledNode> chart, Keeper keeper) {
        this.chart = chart;
        this.active = keeper.states("active", chart.states());
        this.enteredAt = chart.states().stream()
                .mapToInt(state -> keeper.of(state.node()).time("entered"))
                .toArray();
        chart.states().forEach(state -> indexes.put(state.node(), state.index()));
    }

    public Chart<CompiledNode> chart() {
        return chart;
    }

    public Flags active() {
        return active;
    }

    public void enter(LiveAgent agent, int state) {
        active.set(agent, state, true);
        agent.longs[enteredAt[state]] = agent.now();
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
        Chart.State<CompiledNode> state = chart.byName().get(name);
        return state != null && active.has(agent, state.index());
    }

    public boolean isRunning(LiveAgent agent) {
        return active.has(agent, 0);
    }

    /** Returns the active states that have none inside them. A machine that has ended keeps its final state. */
    public List<String> leaves(LiveAgent agent) {
        return chart.states().stream()
                .filter(state -> state.children().isEmpty() && active.has(agent, state.index()))
                .map(Chart.State::name)
                .toList();
    }
}
