package dev.wits.runtime.tree.composite;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.tree.NodeContext;

/** A {@code Sequence} or {@code Selector} that resumes at its running child. */
public final class InOrder extends Task {
    private final Status goOn;
    private final boolean keepsPlace;
    private final ChildOrder order;
    private final boolean shuffled;

    /** The position of the current child, counted from 1; 0 when there is no place to resume at. */
    private final int place;

    public InOrder(NodeContext node, Status goOn) {
        super(node.basis());
        this.goOn = goOn;
        this.keepsPlace = node.source().flag("Memory");
        this.order = new ChildOrder(node, childElements());
        this.shuffled = order.isShuffled();
        this.place = order.reservePlace(node, 1);
    }

    @Override
    protected void start(LiveAgent agent) {
        if (!keepsPlace || agent.ints[place] == 0) {
            if (shuffled) {
                order.shuffle(agent);
            }
            agent.ints[place] = 1;
        }
    }

    @Override
    protected boolean hasStop() {
        return false;
    }

    @Override
    protected Status run(LiveAgent agent) {
        for (int position = agent.ints[place] - 1; position < children.length; position++) {
            Status status = children[shuffled ? order.childAt(agent, position) : position].tick(agent);
            if (status != goOn) {
                agent.ints[place] = status == Status.SUCCESS ? 0 : position + 1;
                return status;
            }
        }
        agent.ints[place] = 0;
        return goOn;
    }
}
