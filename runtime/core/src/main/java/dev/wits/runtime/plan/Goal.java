package dev.wits.runtime.plan;

import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.tree.Blueprint;
import dev.wits.schema.expression.Expr;
import dev.wits.schema.expression.Operation;
import dev.wits.schema.project.Planning;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Something that a GOAP planner wants to be true. */
final class Goal extends Part {
    private final Value relevance;
    private final List<Clause> clauses;

    /**
     * One of the tests that {@code &&} joins.
     *
     * @param reads its variables
     * @param opaque whether it may also depend on others, through a parameter or the game's code
     */
    private record Clause(Value test, Set<Value> reads, boolean opaque) {}

    Goal(Blueprint node) {
        super(node);
        relevance = node.value("Relevance");
        clauses = split(source.value("That")).map(expr -> clauseOf(expr, node)).toList();
    }

    private static Stream<Expr> split(Expr test) {
        return test instanceof Expr.Apply apply && apply.operation() == Operation.AND
                ? apply.operands().stream().flatMap(Goal::split)
                : Stream.of(test);
    }

    private static Clause clauseOf(Expr test, Blueprint node) {
        return new Clause(
                node.link(test),
                Planning.partsOf(test)
                        .filter(Expr.Read.class::isInstance)
                        .map(node::link)
                        .collect(Collectors.toSet()),
                Planning.partsOf(test)
                        .anyMatch(part -> part instanceof Expr.Call
                                || (part instanceof Expr.Read read
                                        && read.variable().home().isParameter())));
    }

    double relevance(LiveAgent agent) {
        return relevance.number(agent);
    }

    /** Counts the clauses that are false. A fault after a false one is not reported, since {@code &&} would not have got to it. */
    int unmet(LiveAgent agent) {
        int unmet = 0;
        for (Clause clause : clauses) {
            unmet += (unmet == 0 ? holds(clause.test(), agent) : holdsQuietly(clause.test(), agent)) ? 0 : 1;
        }
        return unmet;
    }

    private static boolean holdsQuietly(Value test, LiveAgent agent) {
        try {
            return test.bool(agent);
        } catch (FaultException guardedByAnother) {
            return false;
        }
    }

    /** Returns the most clauses that a step could make true. */
    int mostMetBy(Step step) {
        return (int) clauses.stream()
                .filter(clause -> clause.opaque() || step.variablesChanged().anyMatch(clause.reads()::contains))
                .count();
    }
}
