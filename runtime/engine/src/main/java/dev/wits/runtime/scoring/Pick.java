package dev.wits.runtime.scoring;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;

/** Stores a target in a variable. With none, it stores null and fails. */
public final class Pick extends Task {
    private final LinkedVariable into;
    private final Value target;

    public Pick(NodeContext node) {
        super(node.basis());
        this.into = (LinkedVariable) node.value("Into");
        this.target = LinkedTargets.of(new ScoringContext(node, node.source())
                .part(ScoringParts.TARGET)
                .orElseThrow());
    }

    @Override
    protected Status run(LiveAgent agent) {
        into.assign(agent, target);
        return Status.of(!into.isNull(agent));
    }
}
