package dev.wits.runtime.tree.composite;

import dev.wits.program.CompiledNode;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.tree.NodeContext;
import java.util.List;
import java.util.stream.IntStream;

/** The order in which a sequence or selector takes its children: as written, or shuffled for each agent. */
final class ChildOrder {
    private static final int AS_WRITTEN = -1;

    private final int size;
    private final int first;
    private final List<CompiledNode> children;

    ChildOrder(NodeContext node, List<CompiledNode> children) {
        this.children = children;
        this.size = children.size();
        // Ints that are reserved one after another lie side by side.
        this.first = node.source().flag("Shuffle")
                ? IntStream.range(0, size)
                        .map(i -> node.allocator().count("order " + i))
                        .min()
                        .orElse(AS_WRITTEN)
                : AS_WRITTEN;
    }

    /** Reserves a position, counted from a number. In a save it follows its child, unless the order is shuffled. */
    int reservePlace(NodeContext node, int from) {
        node.allocator().requireSame("shuffled", first == AS_WRITTEN ? List.of() : children);
        return first == AS_WRITTEN
                ? node.allocator().choice("child", from, children)
                : node.allocator().count("position");
    }

    boolean isShuffled() {
        return first != AS_WRITTEN;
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
