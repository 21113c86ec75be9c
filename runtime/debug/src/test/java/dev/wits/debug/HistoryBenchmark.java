package dev.wits.debug;

import dev.wits.debug.watch.Reporter;
import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.message.Report;
import dev.wits.runtime.engine.LiveSimulation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Measures the processor time that the histories of 1,000 agents take, stage by stage, and the memory that they hold. */
public final class HistoryBenchmark {
    private static final int AGENTS = 1000;
    private static final int TICKS = 300;
    private static final int ROUNDS = 5;
    private static final double TICK_TIME = 0.05;

    private HistoryBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        LiveSimulation simulation = (LiveSimulation) DebugBenchmark.crowd(AGENTS);
        for (int round = 0; round < ROUNDS; round++) {
            long start = now();
            for (int i = 0; i < TICKS; i++) {
                simulation.tick(TICK_TIME);
            }
            print("unwatched: tick %.2f ms", (now() - start) / 1e6 / TICKS);
        }
        List<Report> reports = new ArrayList<>();
        Reporter.toDebugger(simulation, reports::add);
        GameHistory history = new GameHistory();
        for (int round = 0; round < ROUNDS; round++) {
            watch(simulation, reports, history);
        }
        long start = now();
        int nodes = history.at(history.firstTick() + TICKS)
                .mind(AGENTS / 2L)
                .nodes()
                .size();
        print("rewinding to an agent with %d nodes: %.0f ms", nodes, (now() - start) / 1e6);
    }

    private static void watch(LiveSimulation simulation, List<Report> reports, GameHistory history) throws IOException {
        long ticking = 0;
        long sending = 0;
        long keeping = 0;
        for (int i = 0; i < TICKS; i++) {
            long start = now();
            simulation.tick(TICK_TIME);
            long ticked = now();
            ByteArrayOutputStream wire = new ByteArrayOutputStream();
            for (Report report : reports) {
                MessageCodec.REPORTS.write(wire, report);
            }
            reports.clear();
            long sent = now();
            for (InputStream in = new ByteArrayInputStream(wire.toByteArray()); in.available() > 0; ) {
                MessageCodec.REPORTS.read(in).ifPresent(history::add);
            }
            ticking += ticked - start;
            sending += sent - ticked;
            keeping += now() - sent;
        }
        System.gc();
        print(
                "watched: tick %.1f ms, sending %.1f ms, reading and keeping %.1f ms; heap %d MB",
                ticking / 1e6 / TICKS,
                sending / 1e6 / TICKS,
                keeping / 1e6 / TICKS,
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
    }

    private static long now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
