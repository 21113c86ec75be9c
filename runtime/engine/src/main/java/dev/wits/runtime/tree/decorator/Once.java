package dev.wits.runtime.tree.decorator;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.tree.NodeContext;
import dev.wits.runtime.tree.NodeMemory;
import dev.wits.runtime.tree.OneChild;

/** Runs its child on its first start, and fails on every later one. */
public final class Once extends OneChild {
    private final NodeMemory used;

    public Once(NodeContext node) {
        super(node);
        this.used = new NodeMemory(node);
    }

    @Override
    public int choose(LiveAgent agent) {
        int key = used.key(agent);
        if (used.get(agent, key) != 0) {
            return NONE;
        }
        used.set(agent, key, 1);
        return 0;
    }
}
