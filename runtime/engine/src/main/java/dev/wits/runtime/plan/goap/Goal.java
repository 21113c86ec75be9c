package dev.wits.runtime.plan.goap;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.plan.PlannerPart;
import dev.wits.runtime.tree.NodeContext;
import java.util.List;

/** Something that a GOAP planner wants to be true. */
public final class Goal extends PlannerPart {
    final List<GoalClause> clauses;

    private final Value relevance;

    public Goal(NodeContext node) {
        super(node);
        relevance = node.value("Relevance");
        clauses = GoalClause.split(source.value("That"))
                .map(expr -> GoalClause.of(expr, node))
                .toList();
    }

    double relevance(LiveAgent agent) {
        return relevance.number(agent);
    }

    /** Counts the clauses that are false. A fault after a false one is not reported, since {@code &&} would not have got to it. */
    int unmet(LiveAgent agent) {
        int unmet = 0;
        for (GoalClause clause : clauses) {
            unmet += (unmet == 0 ? holds(clause.test(), agent) : clause.holdsQuietly(agent)) ? 0 : 1;
        }
        return unmet;
    }

    /** Returns the most clauses that a step could make true. */
    int mostMetBy(GoapStep step) {
        return (int) clauses.stream()
                .filter(clause -> clause.needs().mayBeMetBy(step.shifts))
                .count();
    }
}
