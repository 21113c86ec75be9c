package dev.wits.runtime.scoring;

import dev.wits.program.catalogue.ScoringParts;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.Cell;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.tree.Blueprint;

/** Stores a target in a variable. With none, it stores null and fails. */
public final class Pick extends Task {
    private final Cell into;
    private final Value target;

    public Pick(Blueprint node, Setting setting) {
        super(node.basis());
        this.into = (Cell) node.value("Into");
        this.target = Targets.of(setting.part(ScoringParts.TARGET).orElseThrow());
    }

    @Override
    protected Status run(LiveAgent agent) {
        into.assign(agent, target);
        return Status.of(!into.isNull(agent));
    }
}
