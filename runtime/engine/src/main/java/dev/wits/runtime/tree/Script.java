package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import java.util.function.Function;

/** Runs a script on every tick. */
public final class Script extends Task {
    private final Function<LiveAgent, Status> script;

    public Script(NodeContext node) {
        super(node.basis());
        this.script = node.library().loaded().linkScript(node.source(), node::link);
    }

    @Override
    protected Status run(LiveAgent agent) {
        return script.apply(agent);
    }
}
