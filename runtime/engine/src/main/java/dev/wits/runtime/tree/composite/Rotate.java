package dev.wits.runtime.tree.composite;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.tree.NodeContext;
import dev.wits.runtime.tree.OneChild;

/** Runs a different child each time it starts, in turn. */
public final class Rotate extends OneChild {
    private final int next;

    public Rotate(NodeContext node) {
        super(node);
        this.next = node.allocator().choice("next", 0, childElements());
    }

    @Override
    public int choose(LiveAgent agent) {
        if (children.length == 0) {
            return NONE;
        }
        int child = agent.ints[next];
        agent.ints[next] = (child + 1) % children.length;
        return child;
    }
}
