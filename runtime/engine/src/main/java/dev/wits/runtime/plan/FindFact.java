package dev.wits.runtime.plan;

import dev.wits.program.catalogue.PlanNodes;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** {@code FindFact}: gives variables the values of a fact. */
public final class FindFact extends Task {
    public final FactPattern pattern;

    /** For each of the fact's values, the variable that gets it, or null. */
    private final @Nullable LinkedVariable[] outputs;

    private final @Nullable Value that;

    public FindFact(NodeContext node) {
        super(node.basis());
        pattern = FactPattern.loose(node);
        outputs = node.declared().parameters().stream()
                .map(parameter -> node.source().arguments().get(parameter.name() + PlanNodes.INTO))
                .map(variable -> variable == null ? null : (LinkedVariable) node.link(variable))
                .toArray(LinkedVariable[]::new);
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
    public boolean accepts(LiveAgent agent, List<?> fact) {
        if (that == null) {
            return true;
        }
        UndoLog undoLog = new UndoLog(agent);
        bindBy(undoLog::pretend, fact);
        boolean accepted = holds(that, agent);
        undoLog.undoTo(0);
        return accepted;
    }

    private void bind(LiveAgent agent, List<?> fact) {
        bindBy((variable, value) -> variable.put(agent, value), fact);
    }

    /** Returns the variables that it gives values. */
    public List<LinkedVariable> bound() {
        return Arrays.stream(outputs).filter(Objects::nonNull).toList();
    }

    public void bindBy(BiConsumer<LinkedVariable, @Nullable Object> setter, List<?> fact) {
        for (int i = 0; i < outputs.length; i++) {
            LinkedVariable output = outputs[i];
            if (output != null) {
                setter.accept(output, fact.get(i));
            }
        }
    }
}
