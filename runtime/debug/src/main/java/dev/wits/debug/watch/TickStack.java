package dev.wits.debug.watch;

import dev.wits.runtime.engine.Task;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes that are in the middle of a tick, innermost last. Watching may begin or end at any depth. */
public final class TickStack {
    private final List<Task> nodes = new ArrayList<>();

    public void enter(Task node) {
        nodes.add(node);
    }

    public void leave(Task node) {
        int place = nodes.lastIndexOf(node);
        if (place >= 0) {
            nodes.subList(place, nodes.size()).clear();
        }
    }

    public void clear() {
        nodes.clear();
    }

    /** Returns the node that is at work, or null if the game's own code is. */
    public @Nullable Task innermost() {
        return nodes.isEmpty() ? null : nodes.get(nodes.size() - 1);
    }
}
