package dev.wits.protocol.history;

import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.Decision;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.PendingDeliveries;
import dev.wits.protocol.message.VariableState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** What is known of one agent at one moment. It never changes, and shares what a tick left alone with the one before. */
public final class AgentState {
    public static final AgentState UNKNOWN = new AgentState(0, Map.of(), Map.of(), Map.of(), PendingDeliveries.NONE);

    private final long tick;
    private final Map<String, List<NodeState>> nodes;
    private final Map<String, VariableState> variables;
    private final Map<String, Decision> decisions;
    private final PendingDeliveries pending;

    private AgentState(
            long tick,
            Map<String, List<NodeState>> nodes,
            Map<String, VariableState> variables,
            Map<String, Decision> decisions,
            PendingDeliveries pending) {
        this.tick = tick;
        this.nodes = nodes;
        this.variables = variables;
        this.decisions = decisions;
        this.pending = pending;
    }

    /** Returns the latest tick in which the agent was ticked. */
    public long tick() {
        return tick;
    }

    /** Returns every node, state, transition and option that has been seen to do anything, at each call site. */
    public List<NodeState> nodes() {
        return nodes.values().stream().flatMap(List::stream).toList();
    }

    void forEachNode(Consumer<NodeState> visitor) {
        for (List<NodeState> uses : nodes.values()) {
            uses.forEach(visitor);
        }
    }

    /** Returns how a node stands. Of several call sites, it takes the one that runs, or else the latest. */
    public Optional<NodeState> node(String key) {
        return nodes.getOrDefault(key, List.of()).stream()
                .max(Comparator.comparing((NodeState node) -> node.status() == NodeState.Status.RUNNING)
                        .thenComparing(NodeState::repeats)
                        .thenComparingLong(NodeState::tick));
    }

    public List<VariableState> variables() {
        return List.copyOf(variables.values());
    }

    public Optional<VariableState> variable(String name) {
        return Optional.ofNullable(variables.get(name));
    }

    public List<Decision> decisions() {
        return List.copyOf(decisions.values());
    }

    /** Returns the latest scores of a utility selector or a picker, by its key. */
    public Optional<Decision> decision(String key) {
        return Optional.ofNullable(decisions.get(key));
    }

    public PendingDeliveries pending() {
        return pending;
    }

    AgentState after(AgentUpdate change) {
        AgentState base = change.whole() ? UNKNOWN : this;
        return new AgentState(
                change.tick(),
                change.nodes().isEmpty() ? base.nodes : base.nodesAfter(change),
                updated(base.variables, change.gone(), change.variables(), VariableState::name),
                updated(base.decisions, List.of(), change.decisions(), Decision::node),
                Objects.requireNonNullElse(change.pending(), base.pending));
    }

    private Map<String, List<NodeState>> nodesAfter(AgentUpdate change) {
        Map<String, List<NodeState>> next = new LinkedHashMap<>(nodes);
        for (NodeState node : change.nodes()) {
            List<NodeState> uses = new ArrayList<>(next.getOrDefault(node.node(), List.of()));
            uses.removeIf(use -> use.calls().equals(node.calls()));
            uses.add(node);
            next.put(node.node(), uses);
        }
        return next;
    }

    private static <T> Map<String, T> updated(
            Map<String, T> known, List<String> gone, List<T> changed, Function<T, String> key) {
        if (gone.isEmpty() && changed.isEmpty()) {
            return known;
        }
        Map<String, T> next = new LinkedHashMap<>(known);
        gone.forEach(next::remove);
        changed.forEach(item -> next.put(key.apply(item), item));
        return next;
    }

    AgentUpdate asUpdate(long agent) {
        PendingDeliveries delayed = pending.equals(PendingDeliveries.NONE) ? null : pending;
        return new AgentUpdate(agent, tick, true, nodes(), variables(), List.of(), decisions(), null, delayed);
    }
}
