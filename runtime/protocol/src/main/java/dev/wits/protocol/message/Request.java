package dev.wits.protocol.message;

import java.util.List;
import java.util.Objects;

/** What a debugger says to a game. A record's name, in camel case, is its {@code type} on the wire. */
public sealed interface Request {
    /** Opens the conversation. */
    record Hello(int version, String token) implements Request {
        public Hello {
            Objects.requireNonNull(token, "token");
        }
    }

    /** Shows that the debugger is still there. */
    record Heartbeat() implements Request {}

    /** Chooses the agent whose nodes and variables the frames carry. */
    record Follow(long agent) implements Request {}

    /** Replaces every breakpoint. */
    record SetBreakpoints(List<Breakpoint> breakpoints) implements Request {
        public SetBreakpoints {
            breakpoints = List.copyOf(breakpoints);
        }

        /** Returns the request for breakpoints on exactly these node keys. */
        public static SetBreakpoints on(List<String> nodes) {
            return new SetBreakpoints(nodes.stream().map(Breakpoint::new).toList());
        }
    }

    /** Lets a stopped game run. */
    record Continue() implements Request {}

    /** Stops the game before its next tick. */
    record Pause() implements Request {}

    /** Runs until the followed agent is about to start another node. */
    record StepNode() implements Request {}

    /** Runs to the end of the tick that is under way, or else through one whole tick. */
    record StepTick() implements Request {}

    /**
     * Stops the game before any agent starts a node.
     *
     * @param node the node's key
     */
    record Breakpoint(String node) {
        public Breakpoint {
            Objects.requireNonNull(node, "node");
        }
    }
}
