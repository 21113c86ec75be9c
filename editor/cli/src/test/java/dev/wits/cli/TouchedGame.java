package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.debug.DebugOptions;
import dev.wits.debug.DebugServer;
import dev.wits.debug.Recorder;
import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.DebugClient;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.SourceFile;
import dev.wits.runtime.Simulation;
import dev.wits.sandbox.Sandbox;
import dev.wits.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.LongFunction;

/** A sandbox that plays on a thread as under {@code wits run --debug --wait}, and a real client that is attached to it. */
final class TouchedGame implements DebugClient.Listener, AutoCloseable {
    final GameHistory history = new GameHistory();
    final List<Report> heard = new CopyOnWriteArrayList<>();
    volatile Report.Controls controls = Report.Controls.NONE;

    /** Gives the digest of what the game did, once it has ended. */
    final FutureTask<String> played;

    private final Path project;
    private final DebugServer server;
    private final DebugClient client;
    private final BlockingQueue<Report> awaited = new LinkedBlockingQueue<>();
    private volatile boolean isOver;

    /** It also records, into the project's folder. */
    TouchedGame(Path project, long ticks) throws IOException, InterruptedException {
        this.project = project;
        Sandbox sandbox = Sandbox.openScenario(project, OptionalLong.empty());
        sandbox.simulation().onLog((agent, line) -> {});
        sandbox.simulation().onFault(fault -> {});
        Simulation.Trace trace = sandbox.simulation().startTrace();
        Recorder recorder = Recorder.start(sandbox.simulation(), project.resolve("game.witsrec"), "Game");
        RealTimeGame game = new RealTimeGame(sandbox);
        server = DebugServer.start(
                sandbox.simulation(),
                DebugOptions.defaults().stateFolder(project).holdFirstTick(true).controls(game.controls(false)));
        played = new FutureTask<>(() -> {
            try (recorder) {
                for (long left = ticks; left > 0 && !isOver; left--) {
                    game.play(server, 1);
                }
            }
            return trace.hash();
        });
        new Thread(played, "game").start();
        client = DebugClient.connect(announcement(), this);
        next(Report.Stopped.class);
        send(new Request.SetSpeed(Request.SetSpeed.FASTEST));
    }

    @Override
    public void report(Report report) {
        history.add(report);
        heard.add(report);
        if (report instanceof Report.Controls latest) {
            controls = latest;
        }
        awaited.add(report);
    }

    @Override
    public void closed(String why) {}

    Announcement announcement() {
        return Announcements.in(project).list().get(0);
    }

    void send(Request request) {
        client.send(request);
    }

    <R extends Report> R next(Class<R> type) throws InterruptedException {
        Report report = awaited.take();
        while (!type.isInstance(report)) {
            report = awaited.take();
        }
        return type.cast(report);
    }

    <R extends Report> List<R> all(Class<R> type) {
        return heard.stream().filter(type::isInstance).map(type::cast).toList();
    }

    void tick(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            send(new Request.StepTick());
            next(Report.Stopped.class);
        }
    }

    String done(LongFunction<Request> request) {
        Report.Answer answer = client.ask(request).join();
        assertThat(answer.ok()).as(answer.text()).isTrue();
        return answer.text();
    }

    String refused(LongFunction<Request> request) {
        Report.Answer answer = client.ask(request).join();
        assertThat(answer.ok()).as(answer.text()).isFalse();
        return answer.text();
    }

    String print(String code) {
        return done(id -> new Request.Evaluate(id, code));
    }

    double number(String code) {
        return Double.parseDouble(print(code));
    }

    long idOf(String agent) {
        return history.latest().agent(agent).orElseThrow().id();
    }

    /** Edits one of the project's files, and sends them all as the editor does when it saves. */
    void edit(String file, String old, String replacement) throws IOException, InterruptedException {
        String text = Files.readString(project.resolve(file));
        assertThat(text).contains(old);
        Files.writeString(project.resolve(file), text.replace(old, replacement));
        send(new Request.Reload(
                Workspace.open(project).documents().stream().map(SourceFile::of).toList()));
        Report.Reloaded outcome = next(Report.Reloaded.class);
        assertThat(outcome.accepted()).as("%s", outcome.notes()).isTrue();
        next(Report.Frame.class);
    }

    @Override
    public void close() throws ExecutionException {
        isOver = true;
        client.close();
        server.close();
        try {
            played.get();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
