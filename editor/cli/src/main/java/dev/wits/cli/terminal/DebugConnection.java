package dev.wits.cli.terminal;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.DebugClient;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.LongFunction;

/** A game as a terminal talks to it: one thing at a time, waiting for each. Its log is printed as it is met. */
public final class DebugConnection implements DebugClient.Listener, AutoCloseable {
    private static final int WAITING_NEWS = 1024;

    private final PrintWriter out;
    private final BlockingQueue<Optional<Report>> news = new LinkedBlockingQueue<>(WAITING_NEWS);
    private final DebugClient client;
    private volatile GameSnapshot snapshot = GameSnapshot.NONE;
    private volatile String farewell = "";

    /** The game is no longer there to talk to. */
    static final class Gone extends RuntimeException {
        Gone(String why) {
            super(why);
        }
    }

    public DebugConnection(Announcement game, PrintWriter out) throws IOException {
        this.out = out;
        this.client = DebugClient.connect(game, this);
        out.println(VisibleText.line("Attached to " + game + "."));
    }

    GameSnapshot snapshot() {
        return snapshot;
    }

    /** Sends a request, and waits until the game next stands still. */
    Report.Stopped runUntilStop(Request request) throws InterruptedException {
        client.send(request);
        while (true) {
            Report report = news.take().orElseThrow(() -> new Gone(farewell));
            if (report instanceof Report.Stopped stop) {
                return stop;
            }
            print(report);
        }
    }

    /** Asks something, and throws a {@link CommandFailure} if the game says no. */
    String ask(LongFunction<Request> question) {
        Report.Answer answer = client.ask(question).join();
        if (!answer.ok()) {
            throw new CommandFailure(answer.text());
        }
        return answer.text();
    }

    /** Sends a request that has no answer, waits until it has been carried out, and returns what the game had against it. */
    List<String> tell(Request request) {
        client.send(request);
        client.ask(id -> new Request.Evaluate(id, "true")).join();
        List<String> troubles = new ArrayList<>();
        while (!news.isEmpty()) {
            Report report = news.remove().orElseThrow(() -> new Gone(farewell));
            if (report instanceof Report.Trouble trouble) {
                troubles.add(trouble.message());
            } else {
                print(report);
            }
        }
        return troubles;
    }

    private void print(Report report) {
        if (report instanceof Report.Log line) {
            out.println(VisibleText.logLine(line.time(), line.agent() + ": " + line.message()));
        } else if (report instanceof Report.Fault fault) {
            out.println(VisibleText.line(
                    fault.file() + ":" + fault.line() + ":" + fault.column() + ": error: " + fault.message()));
        } else if (report instanceof Report.Trouble trouble) {
            out.println(trouble.message());
        }
    }

    @Override
    public void report(Report report) {
        snapshot = snapshot.after(report);
        if (!(report instanceof Report.Frame)) {
            queue(Optional.of(report));
        }
    }

    @Override
    public void closed(String why) {
        farewell = why;
        queue(Optional.empty());
    }

    private void queue(Optional<Report> report) {
        try {
            news.put(report);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        client.close();
    }
}
