package dev.wits.debug;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.DebugClient;
import dev.wits.protocol.history.AgentState;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.why.Why;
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
    final GameHistory history = new GameHistory();

    private final BlockingQueue<Report> reports = new LinkedBlockingQueue<>();
    private final DebugClient client;

    Debugger(Announcement game) throws IOException {
        client = DebugClient.connect(game, this);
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

    void breakAt(String... nodes) {
        breakOn(Stream.of(nodes).map(BreakpointSpec::at).toArray(BreakpointSpec[]::new));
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

    GameSnapshot now() {
        return history.latest();
    }

    /** Returns what is known of the followed agent. */
    AgentState mind() {
        return now().mind(now().followed());
    }

    Report.Answer ask(LongFunction<Request> question) {
        return client.ask(question).join();
    }

    void breakOn(BreakpointSpec... breakpoints) {
        send(new Request.SetBreakpoints(List.of(breakpoints)));
    }

    Report.Stopped goOn() throws InterruptedException {
        return stopAfter(new Request.Continue());
    }

    void tick(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            stopAfter(new Request.StepTick());
        }
    }

    Report.Answer evaluate(String code) {
        return ask(id -> new Request.Evaluate(id, code));
    }

    Report.Answer set(String variable, String value) {
        return ask(id -> new Request.SetVariable(id, variable, value));
    }

    String nameOf(Report.Stopped stop) {
        return now().agent(stop.agent()).orElseThrow().name();
    }

    /** Asks about the followed agent, at the latest stop. */
    Why why(String key) {
        return Why.ask(now(), now().followed(), key);
    }

    @Override
    public void close() {
        client.close();
    }
}
