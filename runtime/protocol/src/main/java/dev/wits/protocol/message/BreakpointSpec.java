package dev.wits.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where and when to stop. Each part but the place may be left out.
 *
 * @param node the key of a node, state, transition or option; null for a breakpoint on a variable
 * @param variable the name of the variable whose change stops the game; null for a breakpoint on a node
 * @param on what has to happen to the node; null or empty for its start
 * @param condition an expression that must be true there
 * @param hits the hit from which on it stops, counting those that met the condition and the agent
 * @param agent the name of the only agent that it applies to, in which {@code *} stands for any text
 * @param log a message to log instead of stopping, with expressions in braces
 */
public record BreakpointSpec(
        @Nullable String node,
        @Nullable String variable,
        @Nullable List<On> on,
        @Nullable String condition,
        @Nullable Integer hits,
        @Nullable String agent,
        @Nullable String log) {
    public BreakpointSpec {
        if ((node == null) == (variable == null)) {
            throw new IllegalArgumentException("A breakpoint is on a node or on a variable");
        }
        on = on == null ? null : List.copyOf(on);
    }

    /** What can happen to a node. */
    public enum On {
        /** A node or an option is about to start, a state has been entered, or a transition is about to fire. */
        START,
        SUCCESS,
        FAILURE,
        ABORT,
        /** A state has been left, or an option has ended. */
        END
    }

    /** Returns one that stops every agent before a node starts. */
    public static BreakpointSpec at(String node) {
        return new BreakpointSpec(node, null, null, null, null, null, null);
    }

    /** Returns one that stops every agent when a variable has changed. */
    public static BreakpointSpec onChange(String variable) {
        return new BreakpointSpec(null, variable, null, null, null, null, null);
    }

    public BreakpointSpec on(On... happenings) {
        return new BreakpointSpec(node, variable, List.of(happenings), condition, hits, agent, log);
    }

    public BreakpointSpec when(@Nullable String test) {
        return new BreakpointSpec(node, variable, on, test, hits, agent, log);
    }

    public BreakpointSpec fromHit(@Nullable Integer hit) {
        return new BreakpointSpec(node, variable, on, condition, hit, agent, log);
    }

    public BreakpointSpec only(@Nullable String name) {
        return new BreakpointSpec(node, variable, on, condition, hits, name, log);
    }

    public BreakpointSpec logging(@Nullable String message) {
        return new BreakpointSpec(node, variable, on, condition, hits, agent, message);
    }

    public boolean appliesTo(On happening) {
        return (on == null || on.isEmpty()) ? happening == On.START : on.contains(happening);
    }
}
