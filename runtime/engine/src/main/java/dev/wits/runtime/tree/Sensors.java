package dev.wits.runtime.tree;

import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Takeovers;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.event.Event;
import dev.wits.runtime.engine.event.EventConsumer;
import dev.wits.runtime.engine.event.Inbox;
import dev.wits.runtime.engine.event.LoopEvents;
import dev.wits.runtime.engine.event.SensorInbox;

/**
 * The sensors of a behaviour or a state. It stands beside the body and never ends by itself: its owner ticks it before
 * the body, and aborts it after.
 */
public final class Sensors extends Task implements EventConsumer {
    private final LoopEvents[] loops;

    /** For each sensor that takes events, the agent's ref that holds its {@link SensorInbox}. */
    private final int[] inboxes;

    public Sensors(NodeContext node) {
        super(node.basis());
        loops = new LoopEvents[children.length];
        inboxes = new int[children.length];
        for (int i = 0; i < children.length; i++) {
            loops[i] = node.loopEvents(children[i]);
            if (loops[i].listens()) {
                inboxes[i] = SensorInbox.reserve(
                        node.allocator().of(children[i].site().node()));
            }
        }
    }

    /** Gives one tick to a called behaviour, whose roots are its body and then any sensors, and returns the body's result. */
    static Status tickCalled(LiveAgent agent, Task[] roots) {
        return roots.length == 1 ? roots[0].tick(agent) : ((Sensors) roots[1]).tickWith(agent, roots[0]);
    }

    private Status tickWith(LiveAgent agent, Task body) {
        tick(agent);
        Status status = body.tick(agent);
        if (status != Status.RUNNING) {
            abort(agent);
        }
        return status;
    }

    @Override
    protected Status run(LiveAgent agent) {
        for (int i = 0; i < children.length; i++) {
            tickSensor(agent, i);
        }
        return Status.RUNNING;
    }

    /** Gives an extra turn to each sensor that listens for one of the events on offer. */
    public void hear(LiveAgent agent, Inbox inbox) {
        for (int i = 0; i < children.length; i++) {
            if (inbox.offersAnyTo(loops[i])) {
                tickSensor(agent, i);
            }
        }
    }

    private void tickSensor(LiveAgent agent, int sensor) {
        Takeovers takeovers = agent.simulation().takeovers;
        int outer = takeovers.shield();
        try {
            if (loops[sensor].listens()) {
                SensorInbox.of(agent, inboxes[sensor]).tick(agent, loops[sensor]);
            } else {
                children[sensor].tick(agent);
            }
        } finally {
            takeovers.unshield(outer);
        }
    }

    @Override
    public boolean listensFor(Event event) {
        for (LoopEvents loop : loops) {
            if (loop.listensFor(event)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean waitsFor(Event event) {
        return false;
    }
}
