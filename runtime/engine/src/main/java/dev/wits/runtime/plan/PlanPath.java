package dev.wits.runtime.plan;

import dev.wits.runtime.engine.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts that a step was planned through, innermost first. Steps that come from one use of a part share its descent. */
public final class PlanPath {
    public final Task part;
    public final @Nullable PlanPath outer;

    public PlanPath(Task part, @Nullable PlanPath outer) {
        this.part = part;
        this.outer = outer;
    }

    /** Returns it and those around it, outermost first. */
    List<PlanPath> fromRoot() {
        List<PlanPath> all = new ArrayList<>();
        for (PlanPath at = this; at != null; at = at.outer) {
            all.add(at);
        }
        Collections.reverse(all);
        return all;
    }

    public List<Task> parts() {
        return fromRoot().stream().map(descent -> descent.part).toList();
    }
}
