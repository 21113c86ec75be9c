package dev.wits.runtime.engine;

import dev.wits.schema.expression.Variable;
import dev.wits.schema.project.Behavior;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One use of a behaviour: an agent's own, or one expanded at a {@code Run}.
 *
 * @param caller the {@code Run}, or null for the agent's own behaviour
 * @param variables what each name that the behaviour can read stands for here
 * @param machine its states, if it is a state machine
 */
public record Frame(
        Behavior behavior,
        @Nullable Site caller,
        Map<Variable, Value> variables,
        @Nullable Configuration machine) {}
