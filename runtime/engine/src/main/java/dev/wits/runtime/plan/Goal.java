package dev.wits.runtime.plan;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.tree.Blueprint;
import java.util.List;

/** Something that a GOAP planner wants to be true. */
final class Goal extends Part {
    final List<Clause> clauses;

    private final Value relevance;

    Goal(Blueprint node) {
        super(node);
        relevance = node.value("Relevance");
        clauses = Clause.split(source.value("That"))
                .map(expr -> Clause.of(expr, node))
                .toList();
    }

    double relevance(LiveAgent agent) {
        return relevance.number(agent);
    }

    /** Counts the clauses that are false. A fault after a false one is not reported, since {@code &&} would not have got to it. */
    int unmet(LiveAgent agent) {
        int unmet = 0;
        for (Clause clause : clauses) {
            unmet += (unmet == 0 ? holds(clause.test(), agent) : clause.holdsQuietly(agent)) ? 0 : 1;
        }
        return unmet;
    }

    /** Returns the most clauses that a step could make true. */
    int mostMetBy(Step step) {
        return (int) clauses.stream()
                .filter(clause -> clause.needs().mayBeMetBy(step.shifts))
                .count();
    }
}
