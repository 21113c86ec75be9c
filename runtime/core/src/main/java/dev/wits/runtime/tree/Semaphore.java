package dev.wits.runtime.tree;

import dev.wits.runtime.Ending;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Value;
import dev.wits.runtime.expression.Constant;
import dev.wits.schema.expression.Expr;

/**
 * Fails while too many are inside. Shared between agents it counts agents, so one that is inside may enter again, as
 * when a reactive parent switches between two branches with the same key. With {@code Scope="Agent"} it counts nodes.
 */
final class Semaphore extends OneChild {
    private static final int OUTSIDE = -1;

    private final Value limit;
    private final Memory inside;
    private final boolean keyIsFixed;
    private final int heldKey;

    Semaphore(Blueprint node) {
        super(node);
        this.limit = node.value("Limit");
        this.inside = node.memory();
        this.keyIsFixed =
                node.source().find("Key").map(Expr.Constant.class::isInstance).orElse(true);
        this.heldKey = inside.reserveKey(node.keeper());
    }

    @Override
    int choose(LiveAgent agent) {
        agent.ints[heldKey] = OUTSIDE;
        int key = inside.key(agent);
        if (!hasRoom(agent, key)) {
            return NONE;
        }
        agent.ints[heldKey] = key;
        count(agent, key, 1);
        return 0;
    }

    /** Its place may have been taken meanwhile. What an expression gives now says nothing of when it went in. */
    @Override
    protected boolean fits(LiveAgent agent) {
        int key = agent.ints[heldKey];
        return (!keyIsFixed || key == inside.key(agent)) && (!(limit instanceof Constant) || hasRoom(agent, key));
    }

    private boolean hasRoom(LiveAgent agent, int key) {
        return timesInside(agent, key) > 0 || inside.get(agent, key) < limit.whole(agent);
    }

    @Override
    protected boolean resume(LiveAgent agent) {
        count(agent, agent.ints[heldKey], 1);
        return true;
    }

    @Override
    protected void stop(LiveAgent agent, Ending ending) {
        if (agent.ints[heldKey] != OUTSIDE) {
            count(agent, agent.ints[heldKey], -1);
        }
    }

    /** A key of a wider scope is unused in the agent's own memories, so that is where its own entries are counted. */
    private long timesInside(LiveAgent agent, int key) {
        return inside.isSharedBetweenAgents() ? agent.recall(key) : 0;
    }

    private void count(LiveAgent agent, int key, int change) {
        long before = timesInside(agent, key);
        if (inside.isSharedBetweenAgents()) {
            agent.remember(key, before + change);
        }
        if (before == 0 || before + change == 0) {
            inside.set(agent, key, inside.get(agent, key) + change);
        }
    }
}
