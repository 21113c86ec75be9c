package dev.wits.runtime.plan;

import dev.wits.runtime.engine.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts that a step was planned through, innermost first. Steps that come from one use of a part share its descent. */
final class Descent {
    final Task part;
    final @Nullable Descent outer;

    Descent(Task part, @Nullable Descent outer) {
        this.part = part;
        this.outer = outer;
    }

    /** Returns it and those around it, outermost first. */
    List<Descent> fromRoot() {
        List<Descent> all = new ArrayList<>();
        for (Descent at = this; at != null; at = at.outer) {
            all.add(at);
        }
        Collections.reverse(all);
        return all;
    }

    List<Task> parts() {
        return fromRoot().stream().map(descent -> descent.part).toList();
    }
}
