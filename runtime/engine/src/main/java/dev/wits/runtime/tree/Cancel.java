package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.Value;

/** Drops the agent's delayed events that have a key. */
public final class Cancel extends Task {
    private final Value key;

    public Cancel(NodeContext node) {
        super(node.basis());
        this.key = node.value("Key");
    }

    @Override
    protected Status run(LiveAgent agent) {
        agent.cancel(key.text(agent));
        return Status.SUCCESS;
    }
}
