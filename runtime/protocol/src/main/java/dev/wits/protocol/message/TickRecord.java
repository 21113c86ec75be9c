package dev.wits.protocol.message;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What came into one tick of an agent, and what it did, so that the tick can be run again as a test. Values are written
 * as expressions. Entities go by names that are unique for this agent, which is "self". What is empty is left out.
 *
 * @param since the clock at the agent's previous tick, in microseconds. Unless that is the previous tape's {@code
 *     time}, ticks are missing
 * @param time the clock at this one
 * @param gap why it does not follow from the previous tape
 * @param flaw why it cannot be run again
 * @param changes those from before the tick
 * @param did what it did that it did not do in its previous tick, in the words of {@code <Expect Did>}
 * @param started the latest arguments of each type of action that those words, or the keyframe's, say was started
 * @param wrote the variables that it changed
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record TickRecord(
        long tick,
        long since,
        long time,
        @Nullable Keyframe keyframe,
        @Nullable String gap,
        @Nullable String flaw,
        List<Change> changes,
        List<Answer> answers,
        List<String> did,
        Map<String, Map<String, String>> started,
        Map<String, String> wrote) {
    public TickRecord {
        changes = List.copyOf(changes);
        answers = List.copyOf(answers);
        did = List.copyOf(did);
        started = copy(started);
        wrote = copy(wrote);
    }

    /**
     * Where the agent stood before the tick. Its tape tells afresh of every entity and memory that is read.
     *
     * @param setsOf its archetype, if that extends sets
     * @param variant the one that it was spawned in, if its archetype extends sets
     * @param state what {@code <Resume>} holds
     * @param arguments the behaviour's own
     * @param variables those of its blackboard that are not at their defaults
     * @param did all that it did in the tick
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Keyframe(
            String behavior,
            @Nullable String setsOf,
            @Nullable String variant,
            String state,
            Map<String, String> arguments,
            Map<String, String> variables,
            List<String> did) {
        public Keyframe {
            arguments = copy(arguments);
            variables = copy(variables);
            did = List.copyOf(did);
        }
    }

    /** Something that was not the behaviour's doing. */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Change(Kind kind, String name, Map<String, String> values) {
        /** Names the value that says how many seconds after the previous tick an event is to arrive. */
        public static final String AFTER = "#after";

        /** In the order in which a test must make them. */
        public enum Kind {
            REMOVED,
            /** Its values are attributes of {@code <Entity>}, tags after "#" and properties after ".". */
            ENTITY,
            /** One that nodes share through {@code Scope}. It has a "value". */
            MEMORY,
            /** It has a "value". */
            VARIABLE,
            /** Its values are its data, its "sender" and perhaps {@link #AFTER}. */
            EVENT
        }

        public Change {
            values = copy(values);
        }

        public String value() {
            return values.getOrDefault("value", "");
        }
    }

    /**
     * What the game answered to one call.
     *
     * @param value as {@code <Mock Returns>} or {@code <Answer Gives>} has it
     * @param outputs what its {@code Out} parameters then held
     * @param changes those made by the call, or first seen between it and the next
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Answer(Source source, String name, String value, Map<String, String> outputs, List<Change> changes) {
        /** Is among the outputs of a control that has ticked a child. */
        public static final String TICK_CHILDREN = "TickChildren";

        /** Which step stands in for it: {@code <Mock>}, {@code <Answer Type>} or {@code <Answer About>}. */
        public enum Source {
            RESULT,
            VALUE,
            WORLD
        }

        public Answer {
            outputs = copy(outputs);
            changes = List.copyOf(changes);
        }
    }

    private static <T> Map<String, T> copy(Map<String, T> map) {
        return map.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }
}
