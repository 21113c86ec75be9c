package dev.wits.protocol.message;

import java.util.List;
import java.util.Map;

/** What a debugger says to a game. A record's name, in camel case, is its {@code type} on the wire. */
public sealed interface Request {
    /** Opens the conversation. */
    record Hello(int version, String token) implements Request {}

    /** Shows that the debugger is still there. */
    record Heartbeat() implements Request {}

    /** Chooses the agent to step through, whose mind the frames carry however large the crowd is. */
    record Follow(long agent) implements Request {}

    /** Replaces every breakpoint. */
    record SetBreakpoints(List<BreakpointSpec> breakpoints) implements Request {
        public SetBreakpoints {
            breakpoints = List.copyOf(breakpoints);
        }

        /** Returns the request for plain breakpoints on exactly these node keys. */
        public static SetBreakpoints on(List<String> nodes) {
            return new SetBreakpoints(nodes.stream().map(BreakpointSpec::at).toList());
        }
    }

    /** Lets a stopped game run. */
    record Continue() implements Request {}

    /** Stops the game before its next tick. */
    record Pause() implements Request {}

    /** Runs until the followed agent is about to start another node, state, transition or option. */
    record StepNode() implements Request {}

    /** Runs to the end of the tick that is under way, or else through one whole tick. */
    record StepTick() implements Request {}

    /** Asks for the value of an expression, or runs Groovy, for the followed agent. An answer bears the same id. */
    record Evaluate(long id, String code) implements Request {}

    /**
     * Changes a variable of the followed agent.
     *
     * @param variable its name, as frames give it
     * @param value an expression
     */
    record SetVariable(long id, String variable, String value) implements Request {}

    /**
     * Puts an event in the followed agent's inbox.
     *
     * @param data an expression for each parameter that is not to have its default
     */
    record SendEvent(long id, String event, Map<String, String> data) implements Request {
        public SendEvent {
            data = Map.copyOf(data);
        }
    }

    /** Replaces every forced result. */
    record SetForced(List<ForcedNode> forced) implements Request {
        public SetForced {
            forced = List.copyOf(forced);
        }
    }

    /** Moves the game to these files, all of them, between two ticks. With none, it reads its own again. */
    record Reload(List<SourceFile> files) implements Request {
        public Reload {
            files = List.copyOf(files);
        }
    }

    /** Starts a survey of every agent afresh, or ends it. */
    record Survey(boolean on) implements Request {}
}
