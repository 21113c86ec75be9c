package dev.wits.runtime.plan.goap;

import dev.wits.program.CompiledNode;
import dev.wits.program.DeclaredType;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.program.expression.Operation;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.VariableChange;
import dev.wits.runtime.tree.NodeContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
        List<Expr> inputs = new ArrayList<>(source.arguments().values());
        source.find("When").ifPresent(inputs::add);
        source.find("While").ifPresent(inputs::add);
        Set<VariableShift> shifts;
        if (source.is(TreeNodes.SET)) {
            Optional<Boolean> up = direction(source);
            VariableShift shift = new VariableShift(variable, up.orElse(true), null);
            shifts = up.isPresent() ? Set.of(shift) : shift.eitherWay();
            if (up.isEmpty()) {
                inputs.add(source.value("Value"));
            }
        } else {
            shifts = Set.of(ofFacts(source, step));
        }
        return new StepEffect(variable, shifts, NeededShifts.toChange(inputs, step));
    }

    private static VariableShift ofFacts(CompiledNode source, NodeContext step) {
        DeclaredType kind = step.library().palette().typeNamedBy(source).orElseThrow();
        boolean adds = source.is(PlanNodes.ADD_FACT);
        Map<String, Expr> given = new HashMap<>(source.arguments());
        if (adds) {
            kind.parameters().forEach(parameter -> given.put(parameter.name(), source.argumentFor(parameter)));
        }
        return VariableShift.ofFacts(kind, adds, given, step);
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
