package dev.wits.debug;

import dev.wits.protocol.DebugClient;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.History;
import dev.wits.protocol.history.Moment;
import dev.wits.protocol.message.Breakpoint;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** A real client, whose reports a test reads in order. */
final class Debugger implements DebugClient.Listener, AutoCloseable {
    final CompletableFuture<String> farewell = new CompletableFuture<>();

    /** All that {@link #next} has passed. */
    final History history = new History();

    private final BlockingQueue<Report> reports = new LinkedBlockingQueue<>();
    private final DebugClient client;

    Debugger(Game game) throws IOException {
        client = DebugClient.connect(game.announcement(), this);
    }

    @Override
    public void report(Report report) {
        reports.add(report);
    }

    @Override
    public void closed(String why) {
        farewell.complete(why);
    }

    void send(Request request) {
        client.send(request);
    }

    void breakOn(String... nodes) {
        send(Request.SetBreakpoints.on(List.of(nodes)));
    }

    /** Sends a request and waits for the stop that follows it. */
    Report.Stopped stopAfter(Request request) throws InterruptedException {
        send(request);
        return next(Report.Stopped.class);
    }

    <R extends Report> R next(Class<R> type) throws InterruptedException {
        while (true) {
            Report report = reports.take();
            history.add(report);
            if (type.isInstance(report)) {
                return type.cast(report);
            }
        }
    }

    long idOf(String name) {
        return now().agent(name).orElseThrow().id();
    }

    Moment now() {
        return history.latest();
    }

    /** Returns what is known of the followed agent. */
    AgentState mind() {
        return now().mind(now().followed());
    }

    Report.Answer ask(LongFunction<Request> question) {
        return client.ask(question).join();
    }

    void breakOn(Breakpoint first, Breakpoint... more) {
        send(new Request.SetBreakpoints(
                Stream.concat(Stream.of(first), Stream.of(more)).toList()));
    }

    @Override
    public void close() {
        client.close();
    }
}
