package dev.wits.world.budget;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.save.SavedOrder;
import java.util.ArrayDeque;
import java.util.Deque;

/** So much work a tick, for jobs that take their turn. A job that finds nobody waiting is done at once. */
public final class WorkBudget {
    private final Deque<Job> waiting = new ArrayDeque<>();
    private int perTick;
    private long left;

    /** Work that can be spread over ticks. */
    public interface Job {
        /** Works and spends until it is done, or until nothing is left, and returns whether it is done. */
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
        serve();
    }

    public void submit(Job job) {
        waiting.add(job);
        serve();
    }

    public int left() {
        return (int) Math.max(0, left);
    }

    public void spend(int amount) {
        left -= amount;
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

    private void serve() {
        while (left > 0 && !waiting.isEmpty()) {
            // It leaves the queue first, so that one which throws cannot hold up the others for good.
            Job job = waiting.removeFirst();
            if (!job.work(this)) {
                waiting.addFirst(job);
                return;
            }
        }
    }
}
