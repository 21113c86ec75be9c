package dev.wits.world.budget;

import dev.wits.runtime.FrameBudget;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.save.SavedOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * So much work a tick, for jobs that take their turn. A job that finds nobody waiting is done at once. What the jobs
 * spend also counts against the simulation's {@link FrameBudget}, which may let them do less.
 */
public final class WorkBudget {
    /** The units that the first job in the queue gets in each tick, however little is left of the frame. */
    private static final int LEAST = 32;

    /** The most of a limited frame that a job gets within an agent's turn, so that other agents get theirs. */
    private static final int MOST_AT_ONCE = 256;

    private final Deque<Job> waiting = new ArrayDeque<>();
    private int perTick;
    private long left;
    private @Nullable FrameBudget frame;

    /** What the frame lets the job at work spend. */
    private long granted = Long.MAX_VALUE;

    /** Work that can be spread over ticks. */
    public interface Job {
        /** Works and spends until it is done, or until nothing is left, and returns whether it is done. It must get on with as little as one unit. */
        boolean work(WorkBudget budget);
    }

    public WorkBudget(int perTick) {
        setPerTick(perTick);
    }

    public void setPerTick(int amount) {
        if (amount < 1) {
            throw new IllegalArgumentException("A budget must be 1 or more, not " + amount);
        }
        perTick = amount;
    }

    /** Begins a tick. What a job overspent in the last one is paid back first. */
    public void renew() {
        left = Math.min(0, left) + perTick;
        serveShare(LEAST);
    }

    void drawOn(FrameBudget shared) {
        frame = shared;
    }

    boolean isBusy() {
        return !waiting.isEmpty();
    }

    public void submit(Job job) {
        waiting.add(job);
        if (frame == null || !frame.isLimited()) {
            serveAll();
        } else if (waiting.size() == 1 && left > 0 && frame.left() > 0) {
            serveFirst(MOST_AT_ONCE);
        }
    }

    public int left() {
        return (int) Math.max(0, Math.min(left, granted));
    }

    public void spend(int amount) {
        left -= amount;
        granted -= amount;
        spendOfFrame(amount);
    }

    /** Counts work that could not wait in the queue, so that it puts off other agents' turns and not the queue's jobs. */
    public void spendOfFrame(int amount) {
        if (frame != null) {
            frame.spend(amount);
        }
    }

    public void save(StateWriter out) {
        out.put("perTick", perTick).put("left", left);
    }

    public void restore(StateReader in) {
        setPerTick(in.integer("perTick"));
        left = in.longInteger("left");
    }

    /** Returns a waiting job's place in the queue, for a save. */
    public int turnOf(Job job, SavedOrder ranks) {
        return ranks.of(waiting, job);
    }

    /** Puts a restored job back in the queue, and does no work. */
    public void requeue(Job job, int turn, SavedOrder ranks) {
        waiting.add(job);
        ranks.restore(waiting, job, turn);
    }

    /** Works until the frame's present share is spent, or until so many units are if that takes longer. */
    void serveShare(int least) {
        if (frame == null || !frame.isLimited()) {
            serveAll();
            return;
        }
        int allowed = Math.max(least, frame.left());
        while (allowed > 0 && left > 0 && !waiting.isEmpty()) {
            long before = left;
            if (!serveFirst(allowed) && left == before) {
                return;
            }
            allowed = frame.left();
        }
    }

    private void serveAll() {
        boolean done = true;
        while (done && left > 0 && !waiting.isEmpty()) {
            done = serveFirst(Long.MAX_VALUE);
        }
    }

    private boolean serveFirst(long allowed) {
        // It leaves the queue first, so that one which throws cannot hold up the others for good.
        Job job = waiting.removeFirst();
        granted = allowed;
        try {
            boolean done = job.work(this);
            if (!done) {
                waiting.addFirst(job);
            }
            return done;
        } finally {
            granted = Long.MAX_VALUE;
        }
    }
}
