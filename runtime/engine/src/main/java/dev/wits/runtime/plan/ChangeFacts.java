package dev.wits.runtime.plan;

import dev.wits.program.catalogue.PlanNodes;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.Change;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.tree.Blueprint;

/** {@code AddFact} and {@code RemoveFact}. */
final class ChangeFacts extends Task implements Change {
    private final boolean adds;
    private final FactPattern pattern;

    ChangeFacts(Blueprint node) {
        super(node.basis());
        adds = node.source().is(PlanNodes.ADD_FACT);
        pattern = adds
                ? FactPattern.whole(node.facts(), node.declared(), node.source(), node::link)
                : FactPattern.loose(node);
    }

    @Override
    public Cell variable() {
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
