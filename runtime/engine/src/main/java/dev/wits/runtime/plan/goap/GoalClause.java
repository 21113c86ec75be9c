package dev.wits.runtime.plan.goap;

import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;
import java.util.Set;
import java.util.stream.Stream;

/** One of the tests that {@code &&} joins in a goal or a precondition. */
record GoalClause(Value test, NeededShifts needs) {
    static GoalClause of(Expr test, NodeContext node) {
        return new GoalClause(node.link(test), NeededShifts.toMeet(test, node));
    }

    static Stream<Expr> split(Expr test) {
        return test instanceof Expr.Apply apply && apply.operation() == Operation.AND
                ? apply.operands().stream().flatMap(GoalClause::split)
                : Stream.of(test);
    }

    /** Evaluates it and reports no fault, for when {@code &&} might not have got to it. */
    boolean holdsQuietly(LiveAgent agent) {
        try {
            return test.bool(agent);
        } catch (FaultException guardedByAnother) {
            return false;
        }
    }

    /** Tells whether it is true, or might be after such shifts. It never calls the game's functions. */
    boolean mayHold(LiveAgent agent, Set<VariableShift> possible) {
        try {
            return needs.mayBeMetBy(possible) || test.bool(agent);
        } catch (RuntimeException leftForTheSearchToReport) {
            return true;
        }
    }
}
