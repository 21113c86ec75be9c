package dev.wits.protocol.message;

import java.util.List;

/**
 * What has changed in one agent. Each item replaces the earlier one for the same thing.
 *
 * @param tick the latest in which it was ticked
 * @param whole whether to forget all that was known of the agent first
 * @param gone the names of variables that it no longer has
 */
public record Mind(
        long agent,
        long tick,
        boolean whole,
        List<NodeState> nodes,
        List<VariableState> variables,
        List<String> gone,
        List<Decision> decisions) {
    public Mind {
        nodes = List.copyOf(nodes);
        variables = List.copyOf(variables);
        gone = List.copyOf(gone);
        decisions = List.copyOf(decisions);
    }
}
