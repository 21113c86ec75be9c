package dev.wits.runtime.tree;

import dev.wits.runtime.BoolValue;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.game.CapturedCall;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.runtime.game.ReservedState;

/** Succeeds if one of the game's conditions is true. */
public final class GameCondition extends Task {
    private final BoolValue test;
    private final CapturedCall captured;
    private final ReservedState state;

    public GameCondition(NodeContext node) {
        super(node.basis());
        NodeSetup setup = node.setup();
        this.test = setup.passTo(node.bindings()::condition, node.source());
        this.captured = new CapturedCall(node.declared(), setup);
        this.state = setup.state();
    }

    @Override
    protected boolean isBrief() {
        return true;
    }

    @Override
    protected Status run(LiveAgent agent) {
        state.zero(agent);
        return agent.isOverheard()
                ? captured.tick(asked -> Status.of(test.get(asked)), agent)
                : Status.of(test.get(agent));
    }
}
