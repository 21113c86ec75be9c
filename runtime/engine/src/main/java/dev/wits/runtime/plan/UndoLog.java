package dev.wits.runtime.plan;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.VariableChange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes that a search has imagined, so that it can take them back. */
public final class UndoLog {
    private record Old(LinkedVariable variable, @Nullable Object value) {}

    private final LiveAgent agent;
    private final List<Old> olds = new ArrayList<>();

    UndoLog(LiveAgent agent) {
        this.agent = agent;
    }

    /** Returns a mark for {@link #undoTo}. */
    public int size() {
        return olds.size();
    }

    public void pretend(LinkedVariable variable, @Nullable Object value) {
        olds.add(new Old(variable, variable.item(agent)));
        variable.pretend(agent, value);
    }

    public void imagine(VariableChange change) {
        pretend(change.variable(), change.outcome(agent));
    }

    public void undoTo(int mark) {
        while (olds.size() > mark) {
            Old old = olds.remove(olds.size() - 1);
            old.variable().pretend(agent, old.value());
        }
    }
}
