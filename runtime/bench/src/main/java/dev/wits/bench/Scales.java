package dev.wits.bench;

import com.sun.management.ThreadMXBean;
import dev.wits.bench.crowd.Crowd;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;

/** Weighs crowds in bytes. */
final class Scales {
    private static final int WEIGHED_AGENTS = 100_000;
    private static final int ROUNDS = 5;
    private static final int TICKS = 100;

    private Scales() {}

    /** Returns how much of the heap each agent holds on to, the game's own object included. */
    static double heldByEach(Side side) {
        side.play(1, 1);
        long before = liveHeap();
        Crowd crowd = side.play(WEIGHED_AGENTS, 10);
        try {
            return (double) (liveHeap() - before) / WEIGHED_AGENTS;
        } finally {
            Reference.reachabilityFence(crowd);
        }
    }

    private static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }

    /** Returns what a tick of a whole crowd allocates. The JVM adds a little now and then, so the least round counts. */
    static double allocatedInATick(Side side, int agents) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Crowd crowd = side.play(agents, TICKS);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < TICKS; i++) {
                crowd.tick();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return (double) least / TICKS;
    }
}
