package dev.wits.runtime.tree;

import dev.wits.runtime.Agent;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.runtime.game.ReservedState;

/** Runs one of the game's own composites or decorators. */
public final class GameControl extends Task {
    private final Control control;
    private final ReservedState state;
    private final Control.Children handle = new Handle();

    public GameControl(NodeContext node) {
        super(node.basis());
        NodeSetup setup = node.setup();
        this.control = setup.passTo(node.bindings()::control, node.source());
        this.state = setup.state();
    }

    @Override
    protected void start(LiveAgent agent) {
        state.zero(agent);
        control.start(agent);
    }

    @Override
    protected Status run(LiveAgent agent) {
        Status status = control.tick(agent, handle);
        if (status == null) {
            throw GameAction.NO_STATUS;
        }
        if (status != Status.RUNNING) {
            abortChildren(agent);
        }
        return status;
    }

    @Override
    public boolean isTheGames() {
        return true;
    }

    @Override
    protected boolean resume(LiveAgent agent) {
        return control.resume(agent);
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        control.stop(agent, ending);
    }

    private final class Handle implements Control.Children {
        @Override
        public int size() {
            return children.length;
        }

        @Override
        public Status tick(Agent agent, int child) {
            if (!GameControl.this.isRunning((LiveAgent) agent)) {
                throw new IllegalStateException("A control can tick its children only while it runs");
            }
            return children[child].tick((LiveAgent) agent);
        }

        @Override
        public boolean isRunning(Agent agent, int child) {
            return children[child].isRunning((LiveAgent) agent);
        }

        @Override
        public void abort(Agent agent, int child) {
            children[child].abort((LiveAgent) agent);
        }
    }
}
