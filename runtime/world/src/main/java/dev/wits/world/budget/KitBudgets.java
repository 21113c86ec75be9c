package dev.wits.world.budget;

import dev.wits.runtime.FrameBudget;
import java.util.List;

/** Shares a simulation's frame between the kit's queues of work and the agents' thinking. */
public final class KitBudgets {
    private final List<WorkBudget> queues;

    /** Takes them in the order that they work in. */
    public KitBudgets(WorkBudget... queues) {
        this.queues = List.of(queues);
    }

    /** Has the queues draw on a simulation's frame, also for jobs that come before its first tick. */
    public void attach(FrameBudget frame) {
        queues.forEach(queue -> queue.drawOn(frame));
    }

    /** Begins a tick for each queue. Those with jobs waiting have equal parts of half the frame. */
    public void beforeThinking(FrameBudget frame) {
        int busy = busyCount();
        int parts = 2 * busy;
        for (int i = 0; i < queues.size(); i++) {
            WorkBudget queue = queues.get(i);
            if (queue.isBusy()) {
                frame.allow(1.0 / Math.max(1, parts--));
            }
            queue.renew();
        }
    }

    /** Gives the queues equal parts of what the agents have left. */
    public void afterThinking(FrameBudget frame) {
        if (!frame.isLimited()) {
            return;
        }
        int parts = busyCount();
        for (int i = 0; i < queues.size(); i++) {
            if (queues.get(i).isBusy()) {
                frame.allow(1.0 / Math.max(1, parts--));
                queues.get(i).serveShare(0);
            }
        }
        // The frame sets time aside for all that comes after the last question, which is the moving of bodies.
        frame.allow(1);
    }

    private int busyCount() {
        int busy = 0;
        for (int i = 0; i < queues.size(); i++) {
            busy += queues.get(i).isBusy() ? 1 : 0;
        }
        return busy;
    }
}
