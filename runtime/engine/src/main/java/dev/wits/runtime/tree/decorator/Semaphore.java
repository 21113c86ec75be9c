package dev.wits.runtime.tree.decorator;

import dev.wits.program.expression.Expr;
import dev.wits.runtime.Ending;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.expression.Constant;
import dev.wits.runtime.tree.NodeContext;
import dev.wits.runtime.tree.NodeMemory;
import dev.wits.runtime.tree.OneChild;

/**
 * Fails while too many are inside. Shared between agents it counts agents, so one that is inside may enter again, as
 * when a reactive parent switches between two branches with the same key. With {@code Scope="Agent"} it counts nodes.
 */
public final class Semaphore extends OneChild {
    private static final int OUTSIDE = -1;

    private final Value limit;
    private final NodeMemory inside;
    private final boolean keyIsFixed;
    private final int heldKey;

    /** The number of the team that let it in, if the scope is the team. */
    private final int admittedBy;

    public Semaphore(NodeContext node) {
        super(node);
        this.limit = node.value("Limit");
        this.inside = new NodeMemory(node);
        this.keyIsFixed =
                node.source().find("Key").map(Expr.Constant.class::isInstance).orElse(true);
        this.heldKey = inside.reserveKey(node.allocator());
        this.admittedBy = node.allocator().layout().ints(1);
    }

    @Override
    public int choose(LiveAgent agent) {
        agent.ints[heldKey] = OUTSIDE;
        int key = inside.key(agent);
        if (!hasRoom(agent, key)) {
            return NONE;
        }
        agent.ints[heldKey] = key;
        enter(agent, key);
        return 0;
    }

    private void enter(LiveAgent agent, int key) {
        if (inside.isTheTeams()) {
            agent.ints[admittedBy] = agent.team().number;
        }
        count(agent, key, 1);
    }

    /**
     * An agent that was suspended asks for a place again. One that changes side takes its place along. Either fails if
     * there is no room for it.
     */
    @Override
    protected Status run(LiveAgent agent) {
        if (agent.ints[heldKey] == OUTSIDE && children[0].isRunning(agent) && choose(agent) == NONE) {
            abortChildren(agent);
            return Status.FAILURE;
        }
        if (inside.isTheTeams() && agent.ints[heldKey] != OUTSIDE && agent.ints[admittedBy] != agent.team().number) {
            agent.ints[admittedBy] = agent.team().number;
            agent.simulation().teams.readSides();
            if (inside.get(agent, agent.ints[heldKey]) > limit.whole(agent)) {
                abortChildren(agent);
                return Status.FAILURE;
            }
        }
        return super.run(agent);
    }

    /** Its place may have been taken meanwhile. What an expression gives now says nothing of when it went in. */
    @Override
    public boolean fits(LiveAgent agent) {
        int key = agent.ints[heldKey];
        return key == OUTSIDE
                || ((!keyIsFixed || key == inside.key(agent)) && (!(limit instanceof Constant) || hasRoom(agent, key)));
    }

    private boolean hasRoom(LiveAgent agent, int key) {
        if (inside.isTheTeams()) {
            agent.simulation().teams.readSides();
        }
        return timesInside(agent, key) > 0 || inside.get(agent, key) < limit.whole(agent);
    }

    @Override
    protected boolean resume(LiveAgent agent) {
        if (agent.ints[heldKey] != OUTSIDE) {
            enter(agent, agent.ints[heldKey]);
        }
        return true;
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        release(agent);
    }

    @Override
    protected void release(LiveAgent agent) {
        if (agent.ints[heldKey] != OUTSIDE) {
            count(agent, agent.ints[heldKey], -1);
            agent.ints[heldKey] = OUTSIDE;
        }
    }

    /** A key of a wider scope is unused in the agent's own memories, so that is where its own entries are counted. */
    private long timesInside(LiveAgent agent, int key) {
        return inside.isSharedBetweenAgents() ? agent.recall(key) : 0;
    }

    private void count(LiveAgent agent, int key, int change) {
        long before = timesInside(agent, key);
        // This comes first, since a change of side that it finds moves the places that the agent held until now.
        if (before == 0 || before + change == 0) {
            inside.set(agent, key, inside.get(agent, key) + change);
        }
        if (inside.isSharedBetweenAgents()) {
            agent.remember(key, before + change);
        }
    }
}
