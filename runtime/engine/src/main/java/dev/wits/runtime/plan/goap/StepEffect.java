package dev.wits.runtime.plan.goap;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.VariableChange;
import dev.wits.runtime.tree.NodeContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What is known of one of a GOAP step's effects before any search.
 *
 * @param shifts what it can do to its variable
 * @param needs what decides whether and how it does that
 */
record StepEffect(LinkedVariable variable, Set<VariableShift> shifts, NeededShifts needs) {
    static StepEffect of(VariableChange change, CompiledNode source, NodeContext step) {
        LinkedVariable variable = change.variable();
        Optional<Boolean> up = source.is(TreeNodes.SET) ? direction(source) : Optional.empty();
        List<Expr> inputs = new ArrayList<>(source.arguments().values());
        source.find("When").ifPresent(inputs::add);
        source.find("While").ifPresent(inputs::add);
        if (up.isPresent()) {
            return new StepEffect(
                    variable, Set.of(new VariableShift(variable, up.get())), NeededShifts.toChange(inputs, step));
        }
        source.find("Value").ifPresent(inputs::add);
        return new StepEffect(variable, VariableShift.eitherWay(variable), NeededShifts.toChange(inputs, step));
    }

    /** Tells whether a {@code Set} only ever raises its variable or only lowers it, as {@code true} and {@code n - 1} do. */
    private static Optional<Boolean> direction(CompiledNode set) {
        Expr value = set.value("Value");
        if (value instanceof Expr.Constant constant && constant.value() instanceof Boolean flag) {
            return Optional.of(flag);
        }
        if (value instanceof Expr.Apply sum
                && (sum.operation() == Operation.ADD || sum.operation() == Operation.SUBTRACT)
                && sum.operands().get(0) instanceof Expr.Read read
                && read.variable().equals(((Expr.Read) set.value("Variable")).variable())
                && sum.operands().get(1) instanceof Expr.Constant constant
                && constant.value() instanceof Number amount) {
            boolean adds = sum.operation() == Operation.ADD;
            return Optional.of(amount.doubleValue() >= 0 ? adds : !adds);
        }
        return Optional.empty();
    }
}
