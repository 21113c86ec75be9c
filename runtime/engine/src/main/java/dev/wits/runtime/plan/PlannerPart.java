package dev.wits.runtime.plan;

import dev.wits.program.CompiledNode;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.tree.NodeContext;
import java.util.List;

/** A node that a planner reads, and that is never ticked: a method, a branch, a task, a goal and the like. */
public class PlannerPart extends Task {
    public final CompiledNode source;

    public PlannerPart(NodeContext node) {
        super(node.basis());
        source = node.source();
    }

    public final List<Task> inside() {
        return List.of(children);
    }

    @Override
    protected final Status run(LiveAgent agent) {
        throw new IllegalStateException(source.type() + " is planned, and never run");
    }
}
