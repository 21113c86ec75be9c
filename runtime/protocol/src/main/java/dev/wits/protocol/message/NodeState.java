package dev.wits.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a node, state, transition or option stands, at one call site.
 *
 * @param node its key
 * @param calls the keys of the {@code Run} nodes that lead to it, outermost first
 * @param tick when it started, if it is running; else when it ended or, if it repeats, first ended like this
 * @param repeats whether it has ended like this on each of the agent's ticks since then
 * @param cause why it was refused or failed, if that is known
 * @param plan what it has planned, if it is a planner
 * @param entry how it came to run, if it is a running state or branch and that was seen
 */
public record NodeState(
        String node,
        List<String> calls,
        Status status,
        long tick,
        boolean repeats,
        @Nullable FailureCause cause,
        @Nullable Plan plan,
        @Nullable Entry entry) {
    public NodeState {
        calls = List.copyOf(calls);
    }

    /** Whether it is running, or else how it last ended. */
    public enum Status {
        /** It is under way, or is an active state, or the chosen option. */
        RUNNING,
        /** It succeeded, or is a transition that fired. */
        SUCCESS,
        FAILURE,
        ABORTED,
        /** A {@code Resumable} has been interrupted around it, and it is to go on later. */
        SUSPENDED,
        /** A guard or a wait held it back. */
        REFUSED,
        /** It is a state that was left, or an option that ended. */
        ENDED
    }

    /** Returns the latest tick in which this was so, given the agent's own latest. */
    public long lastTick(long now) {
        return repeats || status == Status.RUNNING ? now : tick;
    }
}
