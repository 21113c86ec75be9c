package dev.wits.runtime.tree;

import dev.wits.program.text.Spelling;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.Value;

/** An assertion that never crashes. After a stop in the debugger it looks again, since values may have been mended. */
public final class Trap extends Task {
    private final Value that;
    private final FaultException sprung;

    public Trap(NodeContext node) {
        super(node.basis());
        this.that = node.value("That");
        this.sprung = new FaultException("the trap "
                + Spelling.quote(node.source().text("Text")) + " is false; attach the debugger to stop here");
    }

    @Override
    protected Status run(LiveAgent agent) {
        if (holds(that, agent) || (agent.halt(this) && holds(that, agent))) {
            return Status.SUCCESS;
        }
        throw sprung;
    }
}
