package dev.wits.runtime.tree.composite;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.tree.NodeContext;

/** Runs the first child whose guards hold. */
public final class Choose extends Task {
    private static final int NONE = -1;

    private final boolean reactive;
    private final int chosen;

    public Choose(NodeContext node) {
        super(node.basis());
        this.reactive = node.source().flag("Reactive");
        this.chosen = node.allocator().choice("child", 0, childElements());
    }

    @Override
    protected void start(LiveAgent agent) {
        agent.ints[chosen] = NONE;
    }

    @Override
    protected boolean hasStop() {
        return false;
    }

    @Override
    protected Status run(LiveAgent agent) {
        int previous = agent.ints[chosen];
        if (previous != NONE && !reactive) {
            return children[previous].tick(agent);
        }
        for (int i = 0; i < children.length; i++) {
            if (children[i].guardsHold(agent)) {
                if (previous > i) {
                    children[previous].abort(agent);
                }
                agent.ints[chosen] = i;
                return children[i].tickPastGuards(agent);
            }
            if (i == previous) {
                children[i].abort(agent);
            }
        }
        return Status.FAILURE;
    }
}
