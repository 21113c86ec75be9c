package dev.wits.runtime.engine;

import static java.util.Objects.requireNonNull;

import dev.wits.program.CompiledBehavior;
import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.expression.Variable;
import dev.wits.runtime.engine.job.LinkedJob;
import dev.wits.runtime.engine.state.ActiveStates;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One use of a behaviour: an agent's own, or one at a {@code Run}.
 *
 * @param job the nodes that it was linked with
 * @param caller the {@code Run}, or null for the agent's own behaviour
 * @param variables what each name that the behaviour can read stands for here
 * @param machine its states, if it is a state machine
 * @param candidates for each element that has them, the variable that holds the current one
 * @param facts the table of each kind of fact. Once the behaviour is linked, there is none for a kind that it does not use
 */
public record CallFrame(
        CompiledBehavior behavior,
        LinkedJob job,
        @Nullable NodeSite caller,
        Map<Variable, Value> variables,
        @Nullable ActiveStates machine,
        Function<CompiledNode, LinkedVariable> candidates,
        Function<DeclaredType, @Nullable LinkedVariable> facts) {

    /** Returns what a variable stands for. A tool may have read it from another copy of the same files. */
    public Value valueOf(Variable variable) {
        Value own = variables.get(variable);
        return own != null
                ? own
                : requireNonNull(variables.get(behavior.variables().get(variable.name())));
    }

    /** Returns the place where its behaviour begins. */
    public NodeSite top() {
        return new NodeSite(behavior.definition(), this);
    }
}
