package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;

/** A node that settles on one child when it starts, and gives that child's result. */
public abstract class OneChild extends Task {
    public static final int NONE = -1;

    protected final int chosen;

    public OneChild(NodeContext node) {
        super(node.basis());
        this.chosen = node.allocator().choice("child", 0, childElements());
    }

    /** Returns the child to run, or {@link #NONE} to fail. */
    public abstract int choose(LiveAgent agent);

    @Override
    protected final void start(LiveAgent agent) {
        agent.ints[chosen] = choose(agent);
    }

    @Override
    protected Status run(LiveAgent agent) {
        int child = agent.ints[chosen];
        return child == NONE ? Status.FAILURE : children[child].tick(agent);
    }
}
