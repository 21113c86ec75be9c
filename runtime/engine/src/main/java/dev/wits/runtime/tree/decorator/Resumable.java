package dev.wits.runtime.tree.decorator;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.tree.NodeContext;

/**
 * Suspends its child when it is aborted itself, and wakes it when it is next ticked. One inside another keeps its own
 * time, since it may have been interrupted before the outer one was.
 */
public final class Resumable extends Task {
    private static final Task[] NOTHING = {};

    private final int suspendedAt;

    public Resumable(NodeContext node) {
        super(node.basis());
        this.suspendedAt = node.allocator().time("suspended");
    }

    @Override
    protected boolean hasStop() {
        return false;
    }

    @Override
    protected Status run(LiveAgent agent) {
        wakeChild(agent);
        return children[0].tick(agent);
    }

    @Override
    protected void interruptChildren(LiveAgent agent) {
        if (children[0].isRunning(agent)) {
            agent.longs[suspendedAt] = agent.now();
            children[0].suspend(agent);
        }
    }

    @Override
    protected void release(LiveAgent agent) {
        interruptChildren(agent);
    }

    @Override
    protected Task[] inside(LiveAgent agent) {
        return NOTHING;
    }

    /** The child is woken first, so that its {@code OnExit}s find their states and clocks as they left them. */
    @Override
    protected void endSuspended(LiveAgent agent) {
        wakeChild(agent);
        children[0].abortForGood(agent);
    }

    private void wakeChild(LiveAgent agent) {
        children[0].wake(agent, agent.now() - agent.longs[suspendedAt]);
    }
}
