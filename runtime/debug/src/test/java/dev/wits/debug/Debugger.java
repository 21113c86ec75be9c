package dev.wits.debug;

import dev.wits.protocol.DebugClient;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;

/** A real client, whose reports a test reads in order. */
final class Debugger implements DebugClient.Listener, AutoCloseable {
    final CompletableFuture<String> farewell = new CompletableFuture<>();

    /** The latest of each that {@link #next} has passed. */
    Report.Frame frame;

    List<AgentInfo> agents;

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
            if (report instanceof Report.Frame latest) {
                frame = latest;
            } else if (report instanceof Report.Agents latest) {
                agents = latest.agents();
            }
            if (type.isInstance(report)) {
                return type.cast(report);
            }
        }
    }

    long idOf(String name) {
        return agents.stream()
                .filter(agent -> agent.name().equals(name))
                .findFirst()
                .orElseThrow()
                .id();
    }

    @Override
    public void close() {
        client.close();
    }
}
