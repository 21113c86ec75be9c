package dev.wits.runtime.tree;

import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Control;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.InputCapture;
import dev.wits.runtime.game.CapturedCall;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.runtime.game.ReservedState;

/** Runs one of the game's own composites or decorators. */
public final class GameControl extends Task {
    private final Control control;
    private final ReservedState state;
    private final CapturedCall captured;
    private final Handle handle = new Handle();

    public GameControl(NodeContext node) {
        super(node.basis());
        NodeSetup setup = node.setup();
        this.control = setup.passTo(node.bindings()::control, node.source());
        this.state = setup.state();
        this.captured = new CapturedCall(node.declared(), setup);
    }

    @Override
    protected void start(LiveAgent agent) {
        state.zero(agent);
        if (agent.isOverheard()) {
            captured.start(handle, agent);
        } else {
            control.start(agent);
        }
    }

    @Override
    protected Status run(LiveAgent agent) {
        Status status = agent.isOverheard() ? captured.tick(handle, agent) : handle.tick(agent);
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
        if (agent.isOverheard()) {
            agent.simulation().capture.muted(() -> control.stop(agent, ending));
        } else {
            control.stop(agent, ending);
        }
    }

    /** Its children as the control sees them, and the control as an action, which is how a capture sees it. */
    private final class Handle implements Control.Children, Action {
        @Override
        public void start(Agent agent) {
            control.start(agent);
        }

        @Override
        public Status tick(Agent agent) {
            return control.tick(agent, this);
        }

        @Override
        public int size() {
            return children.length;
        }

        @Override
        public Status tick(Agent agent, int child) {
            if (!GameControl.this.isRunning((LiveAgent) agent)) {
                throw new IllegalStateException("A control can tick its children only while it runs");
            }
            LiveAgent live = (LiveAgent) agent;
            if (!live.isWatched()) {
                return children[child].tick(live);
            }
            InputCapture capture = live.simulation().capture;
            Status status = capture.heard(() -> children[child].tick(live));
            capture.hasTickedChild = true;
            return status;
        }

        @Override
        public boolean isRunning(Agent agent, int child) {
            return children[child].isRunning((LiveAgent) agent);
        }

        @Override
        public void abort(Agent agent, int child) {
            LiveAgent live = (LiveAgent) agent;
            if (!live.isWatched()) {
                children[child].abort(live);
                return;
            }
            InputCapture capture = live.simulation().capture;
            boolean hadTicked = capture.hasTickedChild;
            capture.hasTickedChild = capture.heard(() -> {
                children[child].abort(live);
                return hadTicked;
            });
        }
    }
}
