package dev.wits.runtime.tree.decorator;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.Inbox;
import dev.wits.runtime.tree.NodeContext;

/**
 * Suspends its child when it is aborted itself, and wakes it when it is next ticked. One inside another keeps its own
 * time, since it may have been interrupted before the outer one was.
 */
public final class Resumable extends Task {
    private static final Task[] NOTHING = {};

    private final int suspendedAt;

    /** The agent's ref that holds {@code event} as its child last had it. What interrupts it often takes another. */
    private final int event;

    /** The agent's int that says the child has been suspended since it last took an event. */
    private final int interrupted;

    public Resumable(NodeContext node) {
        super(node.basis());
        this.suspendedAt = node.allocator().time("suspended");
        this.event = Inbox.reserveCopy(node.allocator());
        this.interrupted = node.allocator().count("interrupted");
    }

    @Override
    protected boolean hasStop() {
        return false;
    }

    @Override
    protected Status run(LiveAgent agent) {
        wakeChild(agent);
        Task child = children[0];
        if (agent.ints[interrupted] != 0 && child.isRunning(agent) && agent.refs[event] instanceof Event earlier) {
            return agent.openInbox().tickWithCopy(agent, child, earlier, interrupted);
        }
        agent.ints[interrupted] = 0;
        Status status = child.tick(agent);
        Inbox inbox = agent.inbox();
        if (inbox != null) {
            inbox.copyTaken(agent, event);
        }
        return status;
    }

    @Override
    protected void interruptChildren(LiveAgent agent) {
        if (children[0].isRunning(agent)) {
            agent.longs[suspendedAt] = agent.now();
            agent.ints[interrupted] = 1;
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
