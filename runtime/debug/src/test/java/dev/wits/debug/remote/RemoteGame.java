package dev.wits.debug.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.message.SourceFile;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** {@link SmallGame} as a test sees it from outside: by its port, its files and what it prints. */
public final class RemoteGame implements AutoCloseable {
    /** The options that tune this JVM for a short life, for those that it starts. */
    public static final List<String> JVM_OPTIONS = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
            .filter(option -> option.startsWith("-XX:"))
            .toList();

    public static final String GUARD = """
            <Tree Name="Main" Blackboard="Mind">
              <Selector Id="priorities" Name="Priorities" Reactive="true">
                <Sequence Id="retreat" Name="Retreat" When="alert &amp;&amp; (health + 1) * 1 &lt; 31">
                  <Action Id="flee" Name="Flee" Type="Work" Label="fleeing"><Comment Author="QA">Too slow?</Comment></Action>
                </Sequence>
                <Sequence Id="patrol" Name="Patrol">
                  <Set Id="alarm" Name="Alarm" Variable="alert" Value="true"/>
                  <Action Id="blink" Name="Blink" Type="Blink" Label="blinking"/>
                  <Wait Id="wait" Duration="0.2s"/>
                  <Set Id="heal" Name="Heal" Variable="health" Value="42"/>
                  <Action Id="walk" Name="Walk" Type="Work" Label="walking"/>
                </Sequence>
              </Selector>
            </Tree>""";

    private static final String BOARD = """
            <Blackboard Name="Mind">
              <Variable Name="health" Type="Float" Default="100"/>
              <Variable Name="alert" Type="Bool"/>
              <Variable Name="enemy" Type="Target"/>
              <Variable Name="place" Type="Vector"/>
            </Blackboard>""";

    private final Path folder;
    private final Path printed;
    private Process process;
    private Future<?> playing;
    private Runnable end;

    private RemoteGame(Path parent, String definitions) throws IOException {
        folder = Files.createTempDirectory(parent, "game");
        printed = folder.resolve("out.txt");
        Files.writeString(folder.resolve("main.wits.xml"), file(definitions).text());
    }

    /** Starts a game in a second process. It plays at once. */
    public static RemoteGame playing(Path folder, String definitions, long ticks) throws IOException {
        return new RemoteGame(folder, definitions).inProcess(ticks, false);
    }

    /** Starts a game in a second process. It holds its first tick. */
    public static RemoteGame waiting(Path folder, String definitions, long ticks) throws IOException {
        return new RemoteGame(folder, definitions).inProcess(ticks, true);
    }

    /** Starts a game on a thread, for a test that would learn no more from a process. It holds its first tick. */
    public static RemoteGame waitingOnThread(Path folder, String definitions) throws IOException {
        return new RemoteGame(folder, definitions).onThread();
    }

    private RemoteGame inProcess(long ticks, boolean waits) throws IOException {
        process = java(SmallGame.class, folder, ticks, waits)
                .redirectOutput(printed.toFile())
                .start();
        playing = process.onExit();
        end = () -> process.destroyForcibly().onExit().join();
        return this;
    }

    private RemoteGame onThread() throws IOException {
        PrintStream out = new PrintStream(Files.newOutputStream(printed), true, UTF_8);
        SmallGame game = new SmallGame(out);
        CompletableFuture<Void> played = new CompletableFuture<>();
        new Thread(
                        () -> {
                            try (out) {
                                game.play(folder, Long.MAX_VALUE, true);
                                played.complete(null);
                            } catch (InterruptedException | RuntimeException failure) {
                                played.completeExceptionally(failure);
                            }
                        },
                        "game")
                .start();
        playing = played;
        end = () -> {
            game.end();
            played.join();
        };
        return this;
    }

    public static SourceFile file(String definitions) {
        return new SourceFile("main.wits.xml", "<Wits>" + BOARD + definitions + "</Wits>");
    }

    /** Waits until it listens, and returns where. */
    public Announcement announcement() throws Exception {
        Announcements announcements = Announcements.in(folder);
        while (announcements.list().isEmpty()) {
            assertThat(playing).as("the game, which printed %s", output()).isNotDone();
            Thread.sleep(20);
        }
        return announcements.list().get(0);
    }

    /** Prepares a Java process that has this game's state folder. */
    public ProcessBuilder java(Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JVM_OPTIONS);
        command.addAll(
                List.of("-Dwits.state.dir=" + folder, "-cp", System.getProperty("java.class.path"), main.getName()));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    public Process process() {
        return process;
    }

    public Path folder() {
        return folder;
    }

    /** Returns what it has printed, but for its ticks. */
    public List<String> output() throws IOException {
        return lines().filter(line -> !line.startsWith("tick ")).toList();
    }

    public long ticksPlayed() throws IOException {
        return lines().filter(line -> line.startsWith("tick ")).count();
    }

    private Stream<String> lines() throws IOException {
        return Files.readString(printed).lines();
    }

    /** Returns once it has played more ticks. If it never does, the test's time limit ends the wait. */
    public void awaitProgress() throws Exception {
        long goal = ticksPlayed() + 20;
        while (ticksPlayed() < goal) {
            assertThat(playing).as("the game").isNotDone();
            Thread.sleep(20);
        }
    }

    @Override
    public void close() {
        end.run();
    }
}
