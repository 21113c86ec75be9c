package dev.wits.runtime.plan;

import dev.wits.program.catalogue.PlanNodes;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.VariableChange;
import dev.wits.runtime.tree.NodeContext;

/** {@code AddFact} and {@code RemoveFact}. */
public final class ChangeFacts extends Task implements VariableChange {
    private final boolean adds;
    private final FactPattern pattern;

    public ChangeFacts(NodeContext node) {
        super(node.basis());
        adds = node.source().is(PlanNodes.ADD_FACT);
        pattern = adds
                ? FactPattern.whole(node.facts(), node.declared(), node.source(), node::link)
                : FactPattern.loose(node);
    }

    @Override
    public LinkedVariable variable() {
        return pattern.table;
    }

    @Override
    public Object outcome(LiveAgent agent) {
        return adds ? pattern.added(agent) : pattern.removed(agent);
    }

    @Override
    protected Status run(LiveAgent agent) {
        variable().put(agent, outcome(agent));
        return Status.SUCCESS;
    }
}
