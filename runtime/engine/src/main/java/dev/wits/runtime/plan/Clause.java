package dev.wits.runtime.plan;

import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.tree.Blueprint;
import java.util.Set;
import java.util.stream.Stream;

/** One of the tests that {@code &&} joins in a goal or a precondition. */
record Clause(Value test, Needs needs) {
    static Clause of(Expr test, Blueprint node) {
        return new Clause(node.link(test), Needs.toMeet(test, node));
    }

    static Stream<Expr> split(Expr test) {
        return test instanceof Expr.Apply apply && apply.operation() == Operation.AND
                ? apply.operands().stream().flatMap(Clause::split)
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
    boolean mayHold(LiveAgent agent, Set<Shift> possible) {
        try {
            return needs.mayBeMetBy(possible) || test.bool(agent);
        } catch (RuntimeException leftForTheSearchToReport) {
            return true;
        }
    }
}
