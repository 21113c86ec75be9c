package dev.wits.cli.product;

import dev.wits.debug.DebugOptions;
import dev.wits.debug.DebugServer;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.DebugClient;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.SourceFile;
import dev.wits.sandbox.Sandbox;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * Plays the skirmish for an hour of game time, and prints the heap that is in use. In each minute a debugger attaches,
 * follows an agent, surveys, reloads the game with changed files, and leaves.
 */
public final class LongRun implements DebugClient.Listener {
    private static final int MINUTES = 60;
    private static final int SETTLED_AFTER = 10;
    private static final double MOST_GROWTH = 1.1;

    private final AtomicInteger reloads = new AtomicInteger();
    private volatile List<SourceFile> files = List.of();

    public static void main(String[] arguments) throws IOException {
        Path state = Files.createTempDirectory("wits-long-run");
        Sandbox game = Sandbox.openScenario(Path.of("samples/skirmish"), OptionalLong.empty());
        game.simulation().onLog((agent, line) -> {});
        double settled = 0;
        DebugServer server =
                DebugServer.start(game.simulation(), DebugOptions.defaults().stateFolder(state));
        try (server) {
            for (int minute = 1; minute <= MINUTES; minute++) {
                new LongRun().visit(game, state, minute);
                while (game.simulation().time() < 60 * minute) {
                    game.tick();
                }
                if (minute % SETTLED_AFTER == 0) {
                    System.out.printf(Locale.ROOT, "minute %d: %.1f MB%n", minute, megabytesInUse());
                    settled = minute == SETTLED_AFTER ? megabytesInUse() : settled;
                }
            }
            System.exit(megabytesInUse() <= MOST_GROWTH * settled ? 0 : 1);
        }
    }

    private void visit(Sandbox game, Path state, int minute) throws IOException {
        try (DebugClient client =
                DebugClient.connect(Announcements.in(state).list().get(0), this)) {
            while (files.isEmpty()) {
                LockSupport.parkNanos(10_000_000);
                game.tick();
            }
            var agents = game.simulation().agents();
            client.send(new Request.Follow(
                    agents.get(minute % agents.size()).entity().id()));
            client.send(new Request.Survey(true));
            for (double until = game.simulation().time() + 20; game.simulation().time() < until; ) {
                game.tick();
            }
            client.send(new Request.Reload(files.stream()
                    .map(file -> new SourceFile(file.name(), file.text() + "<!-- " + minute + " -->"))
                    .toList()));
            while (reloads.get() == 0) {
                LockSupport.parkNanos(10_000_000);
                game.tick();
            }
        }
    }

    private static double megabytesInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
    }

    @Override
    public void report(Report report) {
        if (report instanceof Report.Sources sources) {
            files = sources.files();
        } else if (report instanceof Report.Reloaded reloaded) {
            if (!reloaded.accepted()) {
                System.out.println("refused: " + reloaded.notes());
                System.exit(1);
            }
            reloads.incrementAndGet();
        }
    }

    @Override
    public void closed(String why) {}
}
