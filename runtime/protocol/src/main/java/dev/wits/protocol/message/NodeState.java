package dev.wits.protocol.message;

import java.util.List;

/**
 * How one node stands, at one call site, for the followed agent.
 *
 * @param node the node's key
 * @param calls the keys of the {@code Run} nodes that lead to it, outermost first
 * @param tick when it started, if it is running, and else when it ended
 */
public record NodeState(String node, List<String> calls, Status status, long tick) {
    public NodeState {
        calls = List.copyOf(calls);
    }

    /** Whether a node is running, or else how it last ended. */
    public enum Status {
        RUNNING,
        SUCCESS,
        FAILURE,
        ABORTED
    }
}
