package dev.wits.bench;

import com.sun.management.ThreadMXBean;
import dev.wits.bench.workload.Workload;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;

/** Weighs crowds in bytes. */
final class MemoryMeter {
    private static final int WEIGHED_AGENTS = 100_000;
    private static final int ROUNDS = 5;
    private static final int TICKS = 100;

    private MemoryMeter() {}

    /** Returns how much of the heap each agent holds on to, the game's own object included. */
    static double heldByEach(Contender side) {
        side.play(1, 1);
        long before = liveHeap();
        Workload workload = side.play(WEIGHED_AGENTS, 10);
        try {
            return (double) (liveHeap() - before) / WEIGHED_AGENTS;
        } finally {
            Reference.reachabilityFence(workload);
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
    static double allocatedInATick(Contender side, int agents) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Workload workload = side.play(agents, TICKS);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < TICKS; i++) {
                workload.tick();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return (double) least / TICKS;
    }
}
