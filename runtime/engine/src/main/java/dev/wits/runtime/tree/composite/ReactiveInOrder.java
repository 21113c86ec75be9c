package dev.wits.runtime.tree.composite;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.tree.NodeContext;

/** A {@code Sequence} or {@code Selector} that begins at its first child on every tick. */
public final class ReactiveInOrder extends Task {
    private final Status goOn;
    private final ChildOrder order;
    private final int runningPosition;

    public ReactiveInOrder(NodeContext node, Status goOn) {
        super(node.basis());
        this.goOn = goOn;
        this.order = new ChildOrder(node, childElements());
        this.runningPosition = order.reservePlace(node, 0);
    }

    @Override
    protected void start(LiveAgent agent) {
        order.shuffle(agent);
        agent.ints[runningPosition] = 0;
    }

    @Override
    protected boolean hasStop() {
        return false;
    }

    @Override
    protected Status run(LiveAgent agent) {
        int running = agent.ints[runningPosition];
        for (int position = 0; position < children.length; position++) {
            Task child = childAt(agent, position);
            Status status = position < running
                    ? agent.simulation().takeovers.tickAhead(agent, child, childAt(agent, running))
                    : child.tick(agent);
            if (status != goOn) {
                if (position < running) {
                    childAt(agent, running).abort(agent);
                }
                agent.ints[runningPosition] = position;
                return status;
            }
        }
        return goOn;
    }

    private Task childAt(LiveAgent agent, int position) {
        return children[order.childAt(agent, position)];
    }
}
