package dev.wits.runtime.plan;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Change;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.tree.Blueprint;
import dev.wits.schema.catalogue.PlanNodes;
import dev.wits.schema.expression.Expr;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An action of a GOAP planner: it runs its work, and then its effects. */
final class Step extends Task {
    private final @Nullable Value precondition;
    private final Value cost;
    private final Task[] effects;

    /** What it never costs less than. */
    final double leastCost;

    Step(Blueprint node) {
        super(node.basis());
        precondition = node.optionalValue("When");
        cost = node.value("Cost");
        effects = node.nodesIn(node.source(), PlanNodes.EFFECTS).toArray(Task[]::new);
        leastCost = node.source().value("Cost") instanceof Expr.Constant
                ? node.source().number("Cost")
                : 0;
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

    void imagine(LiveAgent agent, Trail trail) {
        for (Task effect : effects) {
            if (effect.guardsHold(agent)) {
                trail.imagine((Change) effect);
            }
        }
    }

    Stream<Cell> variablesChanged() {
        return Arrays.stream(effects).map(effect -> ((Change) effect).variable());
    }
}
