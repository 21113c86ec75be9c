package dev.wits.cli;

import dev.wits.cli.terminal.CommandFailure;
import dev.wits.cli.terminal.DebugConnection;
import dev.wits.cli.terminal.DebugShell;
import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "debug",
        description = "Attaches to a running game, stops it between two ticks, and reads commands from standard input.",
        footer = {
            "%nCommands:",
            DebugShell.HELP,
            "%nExample:%n  wits run samples/outpost --debug --wait &%n  wits debug"
        })
final class DebugCommand extends WitsCommand {
    /** How long a game that has only just been started is given to announce itself. */
    private static final Duration ANY_GAME = Duration.ofSeconds(15);

    private static final Duration NAMED_GAME = Duration.ofSeconds(30);
    private static final long POLL_MILLIS = 100;

    @Option(names = "--pid", paramLabel = "PID", description = "The game's process, if several are running.")
    private @Nullable Long pid;

    @Override
    public Integer call() throws InterruptedException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (DebugConnection game = new DebugConnection(findGame(), out())) {
            return new DebugShell(game, out(), err()).converse(in, isTerminal()) ? Main.FINE : Main.FAILED;
        } catch (IOException e) {
            throw new CommandFailure(String.valueOf(e.getMessage()));
        }
    }

    /** Some JDKs after 21 have a console for a pipe too, and a method that tells the two apart. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJdk) {
            return true;
        }
    }

    private Announcement findGame() throws InterruptedException {
        long deadline = System.nanoTime() + (pid == null ? ANY_GAME : NAMED_GAME).toNanos();
        List<Announcement> games = games();
        while (games.isEmpty()
                && System.nanoTime() - deadline < 0
                && (pid == null || ProcessHandle.of(pid).isPresent())) {
            Thread.sleep(POLL_MILLIS);
            games = games();
        }
        if (games.size() > 1) {
            throw wrongCall("several games are running; give --pid for one of "
                    + games.stream().map(Announcement::toString).collect(Collectors.joining(", ")));
        }
        return games.stream()
                .findFirst()
                .orElseThrow(() -> new CommandFailure((pid == null ? "no game" : "no game in process " + pid)
                        + " is running a debug server; start one, as with 'wits run PATH --debug'"));
    }

    private List<Announcement> games() {
        return pid == null
                ? Announcements.standard().list()
                : Announcements.standard().find(pid).stream().toList();
    }
}
