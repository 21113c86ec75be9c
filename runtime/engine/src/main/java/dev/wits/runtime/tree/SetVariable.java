package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Change;
import dev.wits.runtime.engine.Items;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Value;
import org.jspecify.annotations.Nullable;

/** {@code Set}: changes a variable. */
final class SetVariable extends Task implements Change {
    private final Cell variable;
    private final Value value;

    SetVariable(Blueprint node) {
        super(node.basis());
        this.variable = (Cell) node.value("Variable");
        this.value = node.value("Value");
    }

    @Override
    public Cell variable() {
        return variable;
    }

    @Override
    public @Nullable Object outcome(LiveAgent agent) {
        return Items.of(value, agent);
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
