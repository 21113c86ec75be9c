package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.DebugClient;
import dev.wits.protocol.history.History;
import dev.wits.protocol.history.Why;
import dev.wits.protocol.message.Breakpoint;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** {@link SmallGame} in a second process, and a debugger's connection to it. */
final class RemoteGame implements DebugClient.Listener, AutoCloseable {
    static final String BOARD = """
            <Blackboard Name="Mind">
              <Variable Name="health" Type="Float" Default="100"/>
              <Variable Name="alert" Type="Bool"/>
              <Variable Name="enemy" Type="Target"/>
              <Variable Name="place" Type="Vector"/>
            </Blackboard>""";

    /** All that {@link #next} has passed. */
    final History history = new History();

    final Process process;
    final Announcement announcement;
    private final Path folder;
    private final BlockingQueue<Report> reports = new LinkedBlockingQueue<>();
    private DebugClient client;

    private RemoteGame(Path folder, String definitions, long ticks, boolean waits) throws Exception {
        this.folder = Files.createTempDirectory(folder, "game");
        Files.writeString(
                this.folder.resolve("main.wits.xml"), file(definitions).text());
        process = java(SmallGame.class, this.folder, ticks, waits)
                .redirectOutput(this.folder.resolve("out.txt").toFile())
                .start();
        while (Announcements.in(this.folder).list().isEmpty() && process.isAlive()) {
            Thread.sleep(20);
        }
        announcement = Announcements.in(this.folder).list().stream().findFirst().orElse(null);
    }

    /** Starts a game that plays at once, with nobody attached. */
    static RemoteGame playing(Path folder, String definitions, long ticks) throws Exception {
        return new RemoteGame(folder, definitions, ticks, false);
    }

    /** Starts a game that holds its first tick, with nobody attached. */
    static RemoteGame waiting(Path folder, String definitions, long ticks) throws Exception {
        return new RemoteGame(folder, definitions, ticks, true);
    }

    RemoteGame attach() throws Exception {
        assertThat(announcement)
                .as("the game's announcement, after %s", output())
                .isNotNull();
        client = DebugClient.connect(announcement, this);
        stopAfter(new Request.Pause());
        return this;
    }

    static SourceFile file(String definitions) {
        return new SourceFile("main.wits.xml", "<Wits>" + BOARD + definitions + "</Wits>");
    }

    /** Prepares a Java process that has this game's state folder. */
    ProcessBuilder java(Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dwits.state.dir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    Path folder() {
        return folder;
    }

    /** Returns what it has printed, but for its ticks. */
    List<String> output() throws IOException {
        return lines().filter(line -> !line.startsWith("tick ")).toList();
    }

    private Stream<String> lines() throws IOException {
        return Files.readString(folder.resolve("out.txt")).lines();
    }

    /** Returns once it has played more ticks. If it never does, the test's time limit ends the wait. */
    void awaitProgress() throws Exception {
        long goal = ticksPlayed() + 20;
        while (ticksPlayed() < goal) {
            assertThat(process.isAlive()).as("the game is running").isTrue();
            Thread.sleep(20);
        }
    }

    long ticksPlayed() throws IOException {
        return lines().filter(line -> line.startsWith("tick ")).count();
    }

    void send(Request request) {
        client.send(request);
    }

    Report.Answer ask(LongFunction<Request> question) {
        return client.ask(question).join();
    }

    Report.Answer evaluate(String code) {
        return ask(id -> new Request.Evaluate(id, code));
    }

    Report.Answer set(String variable, String value) {
        return ask(id -> new Request.SetVariable(id, variable, value));
    }

    void breakOn(Breakpoint... breakpoints) {
        send(new Request.SetBreakpoints(List.of(breakpoints)));
    }

    Report.Stopped stopAfter(Request request) throws InterruptedException {
        send(request);
        return next(Report.Stopped.class);
    }

    Report.Stopped goOn() throws InterruptedException {
        return stopAfter(new Request.Continue());
    }

    void tick(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            stopAfter(new Request.StepTick());
        }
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

    String nameOf(Report.Stopped stop) {
        return history.latest().agent(stop.agent()).orElseThrow().name();
    }

    /** Asks about the followed agent, at the latest stop. */
    Why why(String key) {
        return Why.ask(history.latest(), history.latest().followed(), key);
    }

    @Override
    public void report(Report report) {
        reports.add(report);
    }

    @Override
    public void closed(String why) {}

    @Override
    public void close() {
        if (client != null) {
            client.close();
        }
        process.destroyForcibly().onExit().join();
    }
}
