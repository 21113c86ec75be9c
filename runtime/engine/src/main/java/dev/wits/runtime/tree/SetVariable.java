package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.ListElements;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.engine.state.VariableChange;
import org.jspecify.annotations.Nullable;

/** {@code Set}: changes a variable. */
public final class SetVariable extends Task implements VariableChange {
    private final LinkedVariable variable;
    private final Value value;

    public SetVariable(NodeContext node) {
        super(node.basis());
        this.variable = (LinkedVariable) node.value("Variable");
        this.value = node.value("Value");
    }

    @Override
    public LinkedVariable variable() {
        return variable;
    }

    @Override
    public @Nullable Object outcome(LiveAgent agent) {
        return ListElements.of(value, agent);
    }

    @Override
    protected boolean isBrief() {
        return true;
    }

    @Override
    protected Status run(LiveAgent agent) {
        variable.assign(agent, value);
        return Status.SUCCESS;
    }
}
