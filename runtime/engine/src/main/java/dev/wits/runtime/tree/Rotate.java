package dev.wits.runtime.tree;

import dev.wits.runtime.engine.LiveAgent;

/** Runs a different child each time it starts, in turn. */
final class Rotate extends OneChild {
    private final int next;

    Rotate(Blueprint node) {
        super(node);
        this.next = node.keeper().choice("next", 0, childElements());
    }

    @Override
    int choose(LiveAgent agent) {
        if (children.length == 0) {
            return NONE;
        }
        int child = agent.ints[next];
        agent.ints[next] = (child + 1) % children.length;
        return child;
    }
}
