package dev.wits.runtime.plan;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.VariableChange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The changes that a search has imagined, so that it can take them back. */
public final class UndoLog {
    record Binding(LinkedVariable variable, @Nullable Object value) {}

    private final LiveAgent agent;
    private final List<Binding> olds = new ArrayList<>();

    UndoLog(LiveAgent agent) {
        this.agent = agent;
    }

    /** Returns a mark for {@link #undoTo}. */
    public int size() {
        return olds.size();
    }

    public void pretend(LinkedVariable variable, @Nullable Object value) {
        olds.add(new Binding(variable, variable.item(agent)));
        variable.pretend(agent, value);
    }

    public void imagine(VariableChange change) {
        pretend(change.variable(), change.outcome(agent));
    }

    public void undoTo(int mark) {
        while (olds.size() > mark) {
            Binding old = olds.remove(olds.size() - 1);
            old.variable().pretend(agent, old.value());
        }
    }

    /** Takes every change back, and returns what {@link #redo} needs to imagine them again. */
    List<Binding> undoAll() {
        List<Binding> imagined = new ArrayList<>();
        for (int last = olds.size() - 1; last >= 0; last--) {
            LinkedVariable variable = olds.get(last).variable();
            imagined.add(new Binding(variable, variable.item(agent)));
            undoTo(last);
        }
        Collections.reverse(imagined);
        return imagined;
    }

    void redo(List<Binding> imagined) {
        imagined.forEach(change -> pretend(change.variable(), change.value()));
    }
}
