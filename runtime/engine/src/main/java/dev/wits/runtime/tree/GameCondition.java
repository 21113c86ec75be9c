package dev.wits.runtime.tree;

import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.game.NodeImplementation;
import dev.wits.runtime.game.ReservedState;

/** Succeeds if one of the game's conditions is true. */
public final class GameCondition extends Task {
    private final BoolValue test;
    private final BoolValue tapped;
    private final ReservedState state;

    public GameCondition(NodeContext node) {
        super(node.basis());
        NodeImplementation<BoolValue> provided = node.condition();
        this.test = provided.code();
        this.tapped = provided.tapped();
        this.state = provided.state();
    }

    @Override
    protected boolean isBrief() {
        return true;
    }

    @Override
    protected Status run(LiveAgent agent) {
        state.zero(agent);
        return Status.of(agent.isWatched() ? tapped.get(agent) : test.get(agent));
    }
}
