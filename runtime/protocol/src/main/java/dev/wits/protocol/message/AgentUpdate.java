package dev.wits.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has changed in one agent. Each item replaces the earlier one for the same thing.
 *
 * @param tick the latest in which it was ticked
 * @param whole whether to forget all that was known of the agent first
 * @param gone the names of variables that it no longer has
 * @param tapes one for each of its ticks since the last frame, or null if there were none
 * @param pending its delayed events, or null if they have not changed
 */
public record AgentUpdate(
        long agent,
        long tick,
        boolean whole,
        List<NodeState> nodes,
        List<VariableState> variables,
        List<String> gone,
        List<Decision> decisions,
        @Nullable List<TickRecord> tapes,
        @Nullable PendingDeliveries pending) {
    public AgentUpdate {
        nodes = List.copyOf(nodes);
        variables = List.copyOf(variables);
        gone = List.copyOf(gone);
        decisions = List.copyOf(decisions);
        tapes = tapes == null ? null : List.copyOf(tapes);
    }
}
