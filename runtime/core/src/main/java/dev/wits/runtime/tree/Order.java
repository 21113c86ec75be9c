package dev.wits.runtime.tree;

import dev.wits.runtime.engine.LiveAgent;

/** The order in which a sequence or selector takes its children: as written, or shuffled for each agent. */
final class Order {
    private static final int AS_WRITTEN = -1;

    private final int size;
    private final int first;

    Order(Blueprint node, int size) {
        this.size = size;
        this.first = node.source().flag("Shuffle") ? node.layout().ints(size) : AS_WRITTEN;
    }

    void shuffle(LiveAgent agent) {
        if (first == AS_WRITTEN) {
            return;
        }
        for (int i = 0; i < size; i++) {
            int other = agent.random(i + 1);
            agent.ints[first + i] = agent.ints[first + other];
            agent.ints[first + other] = i;
        }
    }

    int childAt(LiveAgent agent, int position) {
        return first == AS_WRITTEN ? position : agent.ints[first + position];
    }
}
