package dev.wits.debug;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.Library;
import dev.wits.protocol.Announcements;
import dev.wits.protocol.DebugClient;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.runtime.Body;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Status;
import dev.wits.runtime.World;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Times a crowd's ticks alone, with a server, and with a debugger that follows one agent. Each run has a JVM of its own. */
public final class DebugBenchmark {
    private static final int AGENTS = 10_000;
    private static final int ROUNDS = 3;

    /** Enough for code that runs only once in a tick to have been compiled, in both processes. */
    private static final int WARM_TICKS = 7200;

    private static final int TIMED_TICKS = 480;
    private static final long TICK_NANOS = 1_000_000_000 / 60;
    private static final String FILE = """
            <Wits>
              <Blackboard Name="Mind"><Variable Name="health" Type="Float" Default="100"/><Variable Name="alert" Type="Bool"/></Blackboard>
              <Tree Name="Main" Blackboard="Mind">
                <Selector Reactive="true">
                  <Sequence When="health &lt; 30"><Action Type="Walk"/><Set Variable="health" Value="100"/></Sequence>
                  <Sequence While="alert &amp;&amp; health > 50"><Action Type="Walk"/><Set Variable="alert" Value="false"/></Sequence>
                  <Sequence>
                    <Action Type="Walk"/><Wait Duration="0.1s..0.5s"/>
                    <Set Variable="health" Value="health - 7"/><Chance Probability="0.3"/><Set Variable="alert" Value="true"/>
                  </Sequence>
                </Selector>
              </Tree>
            </Wits>""";

    private DebugBenchmark() {}

    private static final class Walker implements Body {
        double x;

        @Override
        public double x() {
            return x;
        }
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0) {
            compare();
        } else if (arguments[0].equals("client")) {
            follow(Path.of(arguments[1]));
        } else {
            play(arguments[0]);
        }
    }

    private static void compare() throws Exception {
        Map<String, List<Double>> times = new LinkedHashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (String mode : List.of("alone", "server", "followed")) {
                try (BufferedReader out = start(mode).inputReader(UTF_8)) {
                    times.computeIfAbsent(mode, unused -> new ArrayList<>()).add(Double.parseDouble(out.readLine()));
                }
            }
        }
        times.values().forEach(Collections::sort);
        double alone = times.get("alone").get(ROUNDS / 2);
        times.forEach((mode, runs) -> System.out.printf(
                Locale.ROOT,
                "%-9s %6.0f us a tick (%.0f to %.0f)  %+.1f%%%n",
                mode,
                runs.get(ROUNDS / 2),
                runs.get(0),
                runs.get(ROUNDS - 1),
                100 * (runs.get(ROUNDS / 2) / alone - 1)));
    }

    /** Prints the mean microseconds of a tick, at sixty ticks a second. */
    private static void play(String mode) throws Exception {
        Simulation simulation = crowd(AGENTS);
        Path state = Files.createTempDirectory("wits-bench");
        DebugServer server = mode.equals("alone")
                ? null
                : DebugServer.start(
                        simulation, DebugOptions.defaults().stateFolder(state).holdFirstTick(mode.equals("followed")));
        Process client = mode.equals("followed") ? start("client", state.toString()) : null;
        for (int i = 0; i < WARM_TICKS; i++) {
            simulation.tick(1.0 / 60);
            LockSupport.parkNanos(1_000_000);
        }
        long busy = 0;
        for (int i = 0; i < TIMED_TICKS; i++) {
            long start = System.nanoTime();
            simulation.tick(1.0 / 60);
            long took = System.nanoTime() - start;
            busy += took;
            LockSupport.parkNanos(TICK_NANOS - took);
        }
        if (server != null) {
            server.close();
            Files.delete(state.resolve("games"));
        }
        Files.delete(state);
        if (client != null && client.waitFor() != 0) {
            throw new IllegalStateException("The debugger missed ticks, so the figure would flatter.");
        }
        System.out.println(busy / 1e3 / TIMED_TICKS);
    }

    static Simulation crowd(int agents) {
        Library library = Library.builder()
                .action("Walk", node -> agent -> {
                    agent.body(Walker.class).x += 0.01;
                    return agent.random() < 0.05 ? Status.SUCCESS : Status.RUNNING;
                })
                .load("crowd.wits.xml", new ByteArrayInputStream(FILE.getBytes(UTF_8)))
                .build();
        Simulation simulation = library.simulate(World.EMPTY, 1);
        IntStream.range(0, agents).forEach(unused -> simulation.spawn("Main", new Walker()));
        // In a game that has run for a while, the collector has moved the agents.
        System.gc();
        return simulation;
    }

    /** Keeps a history, as the editor does, and fails unless it has had every timed tick. */
    private static void follow(Path state) throws Exception {
        GameHistory history = new GameHistory();
        Set<Long> timed = ConcurrentHashMap.newKeySet();
        CountDownLatch ended = new CountDownLatch(1);
        DebugClient.Listener listener = new DebugClient.Listener() {
            @Override
            public void report(Report report) {
                history.add(report);
                if (report instanceof Report.Frame frame
                        && frame.tick() > WARM_TICKS
                        && frame.minds().size() == 1) {
                    timed.add(frame.tick());
                }
            }

            @Override
            public void closed(String why) {
                ended.countDown();
            }
        };
        try (DebugClient client =
                DebugClient.connect(Announcements.in(state).list().get(0), listener)) {
            client.send(new Request.Continue());
            ended.await();
        }
        System.exit(timed.size() == TIMED_TICKS ? 0 : 1);
    }

    private static Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                DebugBenchmark.class.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
