package dev.wits.runtime.plan;

import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Change;
import dev.wits.runtime.engine.LiveAgent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes that a search has imagined, so that it can take them back. */
final class Trail {
    private record Old(Cell variable, @Nullable Object value) {}

    private final LiveAgent agent;
    private final List<Old> olds = new ArrayList<>();

    Trail(LiveAgent agent) {
        this.agent = agent;
    }

    /** Returns a mark for {@link #undoTo}. */
    int size() {
        return olds.size();
    }

    void pretend(Cell variable, @Nullable Object value) {
        olds.add(new Old(variable, variable.item(agent)));
        variable.pretend(agent, value);
    }

    void imagine(Change change) {
        pretend(change.variable(), change.outcome(agent));
    }

    void undoTo(int mark) {
        while (olds.size() > mark) {
            Old old = olds.remove(olds.size() - 1);
            old.variable().pretend(agent, old.value());
        }
    }
}
