package dev.wits.runtime.plan.goap;

import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.PlanNodes;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.expression.Expr;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.engine.state.VariableChange;
import dev.wits.runtime.plan.UndoLog;
import dev.wits.runtime.tree.NodeContext;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An action of a GOAP planner: it runs its work, and then its effects. */
public final class GoapStep extends Task {
    private final @Nullable Value precondition;
    private final Value cost;
    private final Task[] effects;

    /** What it never costs less than. */
    final double leastCost;

    /** The clauses of its precondition that call nothing of the game's, and so can be tried ahead of a search. */
    final List<GoalClause> plainClauses;

    /** What its precondition and its cost depend on. */
    final List<NeededShifts> needs = new ArrayList<>();

    final List<StepEffect> foreseen = new ArrayList<>();

    /** All that its effects can do. */
    final Set<VariableShift> shifts = new HashSet<>();

    /** The tables of the facts that its effects add or remove. */
    final Set<LinkedVariable> tables = new HashSet<>();

    /** Whether it can matter to it which of two facts is the older. */
    final boolean readsOrder;

    public GoapStep(NodeContext node) {
        super(node.basis());
        CompiledNode source = node.source();
        precondition = node.optionalValue("When");
        cost = node.value("Cost");
        effects = node.nodesIn(source, PlanNodes.EFFECTS).toArray(Task[]::new);
        leastCost = source.value("Cost") instanceof Expr.Constant ? source.number("Cost") : 0;
        Optional<Expr> when = source.find("When");
        plainClauses = when.stream()
                .flatMap(GoalClause::split)
                .filter(test -> !NeededShifts.toMeet(test, node).isOpaque())
                .map(test -> GoalClause.of(test, node))
                .toList();
        when.ifPresent(test -> needs.add(NeededShifts.toMeet(test, node)));
        needs.add(NeededShifts.toChange(List.of(source.value("Cost")), node));
        List<CompiledNode> written = source.parts(PlanNodes.EFFECTS).stream()
                .flatMap(part -> part.children().stream())
                .toList();
        for (int i = 0; i < effects.length; i++) {
            StepEffect effect = StepEffect.of((VariableChange) effects[i], written.get(i), node);
            foreseen.add(effect);
            shifts.addAll(effect.shifts());
            if (!written.get(i).is(TreeNodes.SET)) {
                tables.add(effect.variable());
            }
        }
        readsOrder = needs.stream().anyMatch(NeededShifts::isOrdered)
                || foreseen.stream().anyMatch(effect -> effect.needs().isOrdered());
    }

    @Override
    protected Status run(LiveAgent agent) {
        Status status = children.length == 0 ? Status.SUCCESS : children[0].tick(agent);
        if (status == Status.SUCCESS) {
            runAll(effects, agent);
        }
        return status;
    }

    /** Checks its precondition without telling observers, since a search does so thousands of times. */
    boolean isReady(LiveAgent agent) {
        return holds(precondition, agent);
    }

    double cost(LiveAgent agent) {
        return Math.max(0, cost.number(agent));
    }

    void imagine(LiveAgent agent, UndoLog undoLog) {
        for (Task effect : effects) {
            if (effect.guardsHold(agent)) {
                undoLog.imagine((VariableChange) effect);
            }
        }
    }
}
