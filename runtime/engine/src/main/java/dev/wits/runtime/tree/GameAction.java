package dev.wits.runtime.tree;

import dev.wits.program.DeclaredType;
import dev.wits.runtime.Action;
import dev.wits.runtime.Agent;
import dev.wits.runtime.AsyncAction;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.game.CapturedCall;
import dev.wits.runtime.game.NodeSetup;
import dev.wits.runtime.game.ReservedState;

/** Runs one of the game's actions. */
public final class GameAction extends Task {
    static final FaultException NO_STATUS =
            new FaultException("the game's code returned null; it must return a Status");
    private static final FaultException NOT_INSTANT =
            new FaultException("this action is declared Instant, but returned Running; change one or the other");

    private final Action action;
    private final CapturedCall captured;
    private final ReservedState state;
    private final boolean instant;
    private final boolean hasStart;
    private final boolean hasStop;
    private final boolean resumesByItself;

    public GameAction(NodeContext node) {
        super(node.basis());
        DeclaredType type = node.declared();
        NodeSetup setup = node.setup();
        this.action = setup.passTo(node.bindings()::action, node.source());
        this.captured = new CapturedCall(type, setup);
        this.state = setup.state();
        this.instant = type.instant();
        this.hasStart = overrides(action, "start", Agent.class);
        this.hasStop = overrides(action, "stop", Agent.class, Ending.class);
        // What its own start has set going in the game is not in the save.
        this.resumesByItself = setup.resumesByItself() && !hasStart && !overrides(action, "resume", Agent.class);
    }

    /** Most actions are lambdas, and a call to a method that they have left empty costs as much as their own work. */
    private static boolean overrides(Action action, String method, Class<?>... parameters) {
        try {
            return action.getClass().getMethod(method, parameters).getDeclaringClass() != Action.class;
        } catch (NoSuchMethodException | LinkageError obfuscatedOrStripped) {
            return true;
        }
    }

    @Override
    protected boolean isBrief() {
        return instant && !hasStart && !hasStop && state.isEmpty();
    }

    @Override
    protected boolean hasStop() {
        return hasStop;
    }

    @Override
    protected void start(LiveAgent agent) {
        if (!instant) {
            agent.simulation().takeovers.makeWay(agent);
        }
        state.zero(agent);
        if (agent.isOverheard()) {
            captured.start(action, agent);
        } else if (hasStart) {
            action.start(agent);
        }
    }

    @Override
    protected Status run(LiveAgent agent) {
        Status status = agent.isOverheard() ? captured.tick(action, agent) : action.tick(agent);
        if (status == null) {
            throw NO_STATUS;
        }
        if (instant && status == Status.RUNNING) {
            throw NOT_INSTANT;
        }
        return status;
    }

    @Override
    public boolean isTheGames() {
        return true;
    }

    @Override
    protected boolean outlivesReloads(LiveAgent agent) {
        if (action instanceof AsyncAction) {
            return false;
        }
        // A rehearsal's stand-in is not its entity's agent.
        if (agent.entity().agent == agent) {
            action.reloaded(agent);
        }
        return true;
    }

    @Override
    protected boolean resume(LiveAgent agent) {
        return resumesByItself || action.resume(agent);
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        if (agent.isOverheard()) {
            agent.simulation().capture.muted(() -> action.stop(agent, ending));
        } else {
            action.stop(agent, ending);
        }
    }
}
