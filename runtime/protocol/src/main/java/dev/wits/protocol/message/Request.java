package dev.wits.protocol.message;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
     * @param variable its name, as frames give it, or a body's property such as {@code enemy.health}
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

    /**
     * Puts a body somewhere else.
     *
     * @param dragging whether more moves follow, so that only the last is logged
     */
    record Move(long id, long entity, Place to, boolean dragging) implements Request {}

    /** Brings in a body of one of the {@link Report.Controls#kinds}. */
    record Spawn(long id, String kind, Place at) implements Request {}

    /** Takes a body out of the game. */
    record Remove(long id, long entity) implements Request {}

    /** Takes so many points of a body's health. */
    record Hurt(long id, long entity, double points) implements Request {}

    /** Makes a noise that is heard within so many metres. */
    record MakeNoise(long id, Place at, double metres) implements Request {}

    /** Takes a body from its behaviour, to {@link Steer} it, and gives back any other. With null it only gives back. */
    record Control(long id, @Nullable Long entity) implements Request {}

    /** Has the controlled body walk in a direction along the ground until told otherwise, or stand for 0 and 0. */
    record Steer(double x, double y) implements Request {}

    /** Sets how many seconds of game time pass in one of the wall clock. */
    record SetSpeed(double speed) implements Request {
        public static final double SLOWEST = 0.1;

        /** No game is this fast, so it stands for as fast as it can go. */
        public static final double FASTEST = 1_000_000;
    }

    /** Has the game close the connection, start over, and announce itself again. */
    record Restart() implements Request {}
}
