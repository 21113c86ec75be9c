package dev.wits.runtime.tree;

import dev.wits.runtime.Action;
import dev.wits.runtime.Ending;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;

/** Runs one of the game's actions. */
final class GameAction extends Task {
    static final FaultException NO_STATUS =
            new FaultException("the game's code returned null; it must return a Status");
    private static final FaultException NOT_INSTANT =
            new FaultException("this action is declared Instant, but returned Running; change one or the other");

    private final Action action;
    private final boolean instant;

    GameAction(Blueprint node) {
        super(node.basis());
        this.action = node.action();
        this.instant = node.actionIsInstant();
    }

    @Override
    protected void start(LiveAgent agent) {
        if (!instant) {
            agent.simulation().takeovers().makeWay(agent);
        }
        action.start(agent);
    }

    @Override
    protected Status run(LiveAgent agent) {
        Status status = action.tick(agent);
        if (status == null) {
            throw NO_STATUS;
        }
        if (instant && status == Status.RUNNING) {
            throw NOT_INSTANT;
        }
        return status;
    }

    @Override
    protected boolean isTheGames() {
        return true;
    }

    @Override
    protected boolean resume(LiveAgent agent) {
        return action.resume(agent);
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        action.stop(agent, ending);
    }
}
