package dev.wits.protocol.message;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a game says to a debugger. A record's name, in camel case, is its {@code type} on the wire. */
public sealed interface Report {
    /** Accepts a hello. It also begins a recording. */
    record Welcome(int version, String game, long pid) implements Report {}

    /** Gives the files that the game runs: before the first frame, and after each reload. */
    record Sources(List<SourceFile> files, SourceFile palette) implements Report {
        public Sources {
            files = List.copyOf(files);
        }
    }

    /** Lists every agent, in spawn order: once at first, and again whenever the list changes. */
    record Agents(List<AgentInfo> agents) implements Report {
        public Agents {
            agents = List.copyOf(agents);
        }
    }

    /**
     * Says what has changed since the frame before. A tick in which the game stops has several.
     *
     * @param tick the number of ticks begun
     * @param time the game time in seconds
     * @param followed the followed agent, or null if there is none
     * @param world null if it looks as it did
     * @param minds one for every watched agent; those that are left out are watched no longer
     */
    record Frame(
            long tick,
            double time,
            @Nullable Long followed,
            @Nullable WorldDrawing world,
            List<AgentUpdate> minds) implements Report {
        public Frame {
            minds = List.copyOf(minds);
        }
    }

    /**
     * Says that the game stands still. The frames so far show that moment.
     *
     * @param agent who has reached the node, and is followed from now on; null between ticks
     * @param node the key of the node, state, transition or option; null between ticks
     * @param calls the keys of the {@code Run} nodes that lead to the node, outermost first
     * @param detail what has happened, as a sentence
     */
    record Stopped(
            StopReason reason,
            long tick,
            @Nullable Long agent,
            @Nullable String node,
            List<String> calls,
            String detail)
            implements Report {
        public Stopped {
            calls = List.copyOf(calls);
        }
    }

    /** Says that a stopped game runs again. */
    record Resumed() implements Report {}

    /**
     * Answers the request that had this id, after the frame that shows what it did.
     *
     * @param text the value, or else why there is none
     */
    record Answer(long id, boolean ok, String text) implements Report {}

    /**
     * Says how a reload went.
     *
     * @param notes what was aborted or lost or, if the files were refused, their problems
     * @param sameBehaviors true if nothing has changed but scenarios, tests, comments and layout
     */
    record Reloaded(
            long tick,
            boolean accepted,
            List<String> notes,
            @Nullable Boolean sameBehaviors) implements Report {
        public Reloaded {
            notes = List.copyOf(notes);
        }

        /** Returns whether it is worth telling of. What the world has taken on from its scenario is told as a touch. */
        @JsonIgnore
        public boolean isNews() {
            return !Boolean.TRUE.equals(sameBehaviors) || !notes.isEmpty();
        }
    }

    /**
     * Gives a survey's totals so far.
     *
     * @param ticks how many it has covered
     * @param nodes one for each node, state, transition and option of the behaviours that agents run
     */
    record Survey(long ticks, int agents, List<NodeUsage> nodes, List<Suspect> suspects) implements Report {
        public Survey {
            nodes = List.copyOf(nodes);
            suspects = List.copyOf(suspects);
        }
    }

    /**
     * Carries what a {@code Log} node, or a breakpoint that only logs, said.
     *
     * @param time the game time in seconds
     * @param agent the agent's name
     * @param node the key of that node, or null if the game does not say
     */
    record Log(
            long tick,
            double time,
            String agent,
            String message,
            @Nullable String node) implements Report {
        public Log(long tick, double time, String agent, String message) {
            this(tick, time, agent, message, null);
        }
    }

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

    /**
     * Says what a debugger may do to the game, and how that stands: at first, and again whenever it changes.
     *
     * @param kinds what can be spawned
     * @param properties those of a body that can be set
     * @param controlled the entity that the debugger steers, or null
     * @param needsRestart a sentence for each change to the scenario that the running game lacks
     */
    record Controls(
            List<Ability> offers,
            List<String> kinds,
            List<String> properties,
            @Nullable Long controlled,
            List<String> needsRestart)
            implements Report {
        /** How it stands with a game that offers nothing. */
        public static final Controls NONE = new Controls(List.of(), List.of(), List.of(), null, List.of());

        public Controls {
            offers = List.copyOf(offers);
            kinds = List.copyOf(kinds);
            properties = List.copyOf(properties);
            needsRestart = List.copyOf(needsRestart);
        }
    }

    /**
     * Says what a debugger has done to the game. A frame of the same tick follows, which shows it.
     *
     * @param time the game time in seconds
     * @param entity the one that it was done to, or null
     * @param name that entity's name, or ""
     * @param text what was done, as a sentence
     */
    record Touched(
            long tick, double time, Kind kind, @Nullable Long entity, String name, String text) implements Report {
        /** What was done. */
        public enum Kind {
            MOVE,
            SPAWN,
            REMOVE,
            HURT,
            NOISE,
            SET,
            EVENT,
            CONTROL,
            RELEASE,
            /** The running world has followed an edit of its scenario or level. */
            SCENARIO
        }
    }
}
