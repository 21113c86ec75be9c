package dev.wits.debug;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.Library;
import dev.wits.protocol.Announcement;
import dev.wits.protocol.Announcements;
import dev.wits.runtime.Body;
import dev.wits.runtime.Shapes;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A small game with two agents, ann and bob, that ticks on its own thread as a real one does. */
final class Game implements AutoCloseable {
    static final String GUARD = """
            <Blackboard Name="Mind">
              <Variable Name="health" Type="Float" Default="100"/>
              <Variable Name="rounds" Type="Int" Scope="Team"/>
            </Blackboard>
            <Tree Name="Main" Blackboard="Mind">
              <Sequence Id="root">
                <Selector Id="pick">
                  <Action Id="flee" Type="Work" When="health &lt; 30"/>
                  <Set Id="count" Variable="rounds" Value="rounds + 1"/>
                </Selector>
                <Run Id="call" Behavior="Job" Pace="{health / 8}"/>
              </Sequence>
            </Tree>
            <Tree Name="Job">
              <Parameter Name="Pace" Type="Float"/>
              <Sequence Id="steps">
                <Action Id="work" Type="Work"/>
                <Wait Duration="0.2s..0.6s"/>
              </Sequence>
            </Tree>
            """;

    final AtomicInteger worked = new AtomicInteger();
    final AtomicInteger ticks = new AtomicInteger();
    final Simulation simulation;
    volatile Consumer<Shapes> drawing = shapes -> {};
    DebugServer server;

    private final Queue<Runnable> chores = new ConcurrentLinkedQueue<>();
    private volatile boolean over;
    private FutureTask<Void> loop;
    private Path state;

    record Person(String name, double x) implements Body {}

    record Key(String name) {}

    Game(String definitions) {
        Library library = Library.builder()
                .objectType(Key.class, "", Key::name, (game, name) -> name.endsWith("key") ? new Key(name) : null)
                .action("Work", node -> agent -> Status.of(worked.incrementAndGet() > 0))
                .load("main.wits.xml", new ByteArrayInputStream(("<Wits>" + definitions + "</Wits>").getBytes(UTF_8)))
                .build();
        World world = new World() {
            @Override
            public void draw(Shapes shapes) {
                drawing.accept(shapes);
            }
        };
        simulation = library.simulate(world, 1);
        simulation.onLog((agent, line) -> {});
        simulation.onFault(fault -> {});
        simulation.spawn("Main", new Person("ann", 0));
        simulation.spawn("Main", new Person("bob", 5));
    }

    Game start(Path stateFolder, DebugOptions options, int tickLimit) {
        state = stateFolder;
        server = DebugServer.start(simulation, options.stateFolder(stateFolder));
        loop = new FutureTask<>(
                () -> {
                    while (!over && ticks.get() < tickLimit) {
                        Stream.generate(chores::poll)
                                .takeWhile(Objects::nonNull)
                                .forEach(Runnable::run);
                        simulation.tick(0.1);
                        ticks.incrementAndGet();
                        LockSupport.parkNanos(1_000_000);
                    }
                },
                null);
        new Thread(loop, "game").start();
        return this;
    }

    Announcement announcement() {
        return Announcements.in(state).find(ProcessHandle.current().pid()).orElseThrow();
    }

    void betweenTicks(Runnable chore) {
        chores.add(chore);
    }

    /** Returns once the game has played more ticks. If it never does, the test's time limit ends the wait. */
    void awaitProgress() throws InterruptedException {
        int goal = ticks.get() + 20;
        while (ticks.get() < goal) {
            Thread.sleep(5);
        }
    }

    void awaitEnd() throws InterruptedException, ExecutionException {
        loop.get();
    }

    /** Ends the game, and throws whatever its thread threw. */
    @Override
    public void close() {
        over = true;
        server.close();
        try {
            awaitEnd();
        } catch (InterruptedException | ExecutionException failure) {
            throw new AssertionError(failure);
        }
    }
}
