package dev.wits.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a game says to a debugger. A record's name, in camel case, is its {@code type} on the wire. */
public sealed interface Report {
    /** Accepts a hello. */
    record Welcome(int version, String game, long pid) implements Report {}

    /** Lists every agent, in spawn order: once at first, and again whenever the list changes. */
    record Agents(List<AgentInfo> agents) implements Report {
        public Agents {
            agents = List.copyOf(agents);
        }
    }

    /**
     * Shows one moment whole, so any frame may be skipped.
     *
     * @param tick the number of ticks begun
     * @param time the game time in seconds
     * @param view the part of the world worth showing
     * @param shapes the world, to be painted in order
     * @param agent the followed agent, or null if there is none
     * @param nodes the followed agent's nodes that have ever started or been refused by a guard
     * @param variables the followed agent's variables
     */
    record Frame(
            long tick,
            double time,
            Area view,
            List<Shape> shapes,
            @Nullable Long agent,
            List<NodeState> nodes,
            List<VariableState> variables)
            implements Report {
        public Frame {
            shapes = List.copyOf(shapes);
            nodes = List.copyOf(nodes);
            variables = List.copyOf(variables);
        }
    }

    /**
     * Says that the game stands still. The frame just before it shows that moment.
     *
     * @param agent who is about to run the node, and is followed from now on; null between ticks
     * @param node the node's key; null between ticks
     * @param calls the keys of the {@code Run} nodes that lead to the node, outermost first
     */
    record Stopped(
            StopReason reason,
            long tick,
            @Nullable Long agent,
            @Nullable String node,
            List<String> calls) implements Report {
        public Stopped {
            calls = List.copyOf(calls);
        }
    }

    /** Says that a stopped game runs again. */
    record Resumed() implements Report {}

    /**
     * Carries what a {@code Log} node said.
     *
     * @param time the game time in seconds
     * @param agent the agent's name
     */
    record Log(long tick, double time, String agent, String message) implements Report {}

    /**
     * Carries a fault of an expression, an action or a trap. The game goes on.
     *
     * @param message the cause, with the node's path and the agent
     */
    record Fault(long tick, String file, int line, int column, String message) implements Report {}

    /**
     * Says that a request was not carried out, or that reports were dropped.
     *
     * @param fatal whether the game now closes the connection
     */
    record Trouble(String message, boolean fatal) implements Report {}
}
