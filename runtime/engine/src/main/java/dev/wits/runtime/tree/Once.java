package dev.wits.runtime.tree;

import dev.wits.runtime.engine.LiveAgent;

/** Runs its child on its first start, and fails on every later one. */
final class Once extends OneChild {
    private final Memory used;

    Once(Blueprint node) {
        super(node);
        this.used = node.memory();
    }

    @Override
    int choose(LiveAgent agent) {
        int key = used.key(agent);
        if (used.get(agent, key) != 0) {
            return NONE;
        }
        used.set(agent, key, 1);
        return 0;
    }
}
