package dev.wits.runtime.plan;

import dev.wits.program.catalogue.PlanNodes;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.tree.Blueprint;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** {@code FindFact}: gives variables the values of a fact. */
final class FindFact extends Task {
    final FactPattern pattern;

    /** For each of the fact's values, the variable that gets it, or null. */
    private final @Nullable Cell[] outputs;

    private final @Nullable Value that;

    FindFact(Blueprint node) {
        super(node.basis());
        pattern = FactPattern.loose(node);
        outputs = node.declared().parameters().stream()
                .map(parameter -> node.source().arguments().get(parameter.name() + PlanNodes.INTO))
                .map(variable -> variable == null ? null : (Cell) node.link(variable))
                .toArray(Cell[]::new);
        that = node.optionalValue("That");
    }

    @Override
    protected Status run(LiveAgent agent) {
        for (List<?> fact : pattern.matching(agent)) {
            if (accepts(agent, fact)) {
                bind(agent, fact);
                return Status.SUCCESS;
            }
        }
        return Status.FAILURE;
    }

    /** Tells whether its test would hold of a fact, and leaves the variables as they were. */
    boolean accepts(LiveAgent agent, List<?> fact) {
        if (that == null) {
            return true;
        }
        Trail trail = new Trail(agent);
        bindBy(trail::pretend, fact);
        boolean accepted = holds(that, agent);
        trail.undoTo(0);
        return accepted;
    }

    private void bind(LiveAgent agent, List<?> fact) {
        bindBy((variable, value) -> variable.put(agent, value), fact);
    }

    void bindBy(BiConsumer<Cell, @Nullable Object> setter, List<?> fact) {
        for (int i = 0; i < outputs.length; i++) {
            Cell output = outputs[i];
            if (output != null) {
                setter.accept(output, fact.get(i));
            }
        }
    }
}
