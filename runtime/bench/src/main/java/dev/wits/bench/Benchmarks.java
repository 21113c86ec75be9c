package dev.wits.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.Library;
import dev.wits.bench.workload.Workload;
import dev.wits.runtime.Agent;
import dev.wits.runtime.World;
import dev.wits.schema.compiler.BundleCompiler;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** What JMH times. {@link JmhRunner} gives the parameters. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields in.
public class Benchmarks {
    /** Enough for agents that began alike to have spread over the whole behaviour. */
    private static final int SETTLING_TICKS = 100;

    private static final int TURN = 4;

    @Benchmark
    public void tick(Playing playing) {
        playing.workload.tick();
    }

    /** Gives a crowd and one a tenth its size the same number of agents' ticks, in turns too short for the machine to change. */
    @Benchmark
    public void tickBoth(Playing large, Tenth small) {
        // The other crowd has pushed this one out of the processor's cache.
        small.workload.play(TURN);
        long start = System.nanoTime();
        small.workload.play(10 * TURN);
        long middle = System.nanoTime();
        large.workload.play(TURN);
        small.largeNanos += System.nanoTime() - middle;
        small.smallNanos += middle - start;
        small.largeTicks += TURN;
    }

    @Benchmark
    public Workload spawn(Chosen chosen) {
        return chosen.side.spawn(chosen.size);
    }

    /** Reads, checks and links, since a behaviour is linked when it is first spawned. */
    @Benchmark
    public Agent load(Written written) {
        return spawnFrom(written.xml);
    }

    /** Loads the XML and then its bundle, as {@code wits export} writes it. */
    @Benchmark
    public void loadBoth(Written written, LoadTimes times, Blackhole sink) {
        timeInTurn(written, times, file -> sink.consume(libraryOf(file)));
    }

    @Benchmark
    public void loadAndSpawnBoth(Written written, LoadTimes times, Blackhole sink) {
        timeInTurn(written, times, file -> sink.consume(spawnFrom(file)));
    }

    /** The turns are too short for the machine to change. */
    private static void timeInTurn(Written written, LoadTimes times, Consumer<byte[]> work) {
        long start = System.nanoTime();
        work.accept(written.xml);
        long middle = System.nanoTime();
        work.accept(written.bundle);
        times.bundleNanos += System.nanoTime() - middle;
        times.xmlNanos += middle - start;
        times.loads++;
    }

    private static Library libraryOf(byte[] file) {
        return Library.builder()
                .load("generated", new ByteArrayInputStream(file))
                .build();
    }

    private static Agent spawnFrom(byte[] file) {
        return libraryOf(file).simulate(World.EMPTY, 1).spawn("Main");
    }

    @State(Scope.Thread)
    public static class Chosen {
        @Param("GUARD")
        public Contender side;

        @Param("10000")
        public int size;
    }

    @State(Scope.Thread)
    public static class Playing {
        private Workload workload;

        @Setup
        public void settle(Chosen chosen) {
            workload = chosen.side.play(chosen.size, SETTLING_TICKS);
            // In a game that has run for a while, the collector has moved the agents.
            System.gc();
        }
    }

    /** The smaller crowd of {@link #tickBoth}, and what that counts. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Tenth {
        public long smallNanos;
        public long largeNanos;
        public long largeTicks;
        private Workload workload;

        @Setup
        public void settle(Chosen chosen) {
            workload = chosen.side.play(chosen.size / 10, SETTLING_TICKS);
            System.gc();
        }
    }

    /** What {@link #timeInTurn} counts. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class LoadTimes {
        public long xmlNanos;
        public long bundleNanos;
        public long loads;
    }

    @State(Scope.Thread)
    public static class Written {
        private static final int NODES_IN_A_BRANCH = 10;

        private byte[] xml;
        private byte[] bundle;

        @Setup
        public void write(Chosen chosen) {
            StringBuilder text = new StringBuilder("<Wits><Tree Name='Main'>")
                    .append("<Variable Name='count' Type='Int'/><Variable Name='alert' Type='Bool'/><Selector>");
            for (int i = 0; i < chosen.size / NODES_IN_A_BRANCH; i++) {
                text.append(String.format(Locale.ROOT, """
                <Sequence Name="Branch %1$d" When="count > %1$d">
                  <Condition That="count %% 3 == 0 || alert"/>
                  <Selector>
                    <Invert><Chance Probability="0.5"/></Invert>
                    <Timeout Duration="2s"><Wait Duration="1s..3s"/></Timeout>
                  </Selector>
                  <Set Variable="count" Value="count - %1$d"/>
                  <Cooldown Duration="5s"><Set Variable="alert" Value="!alert"/></Cooldown>
                </Sequence>
                """, i));
            }
            xml = text.append("</Selector></Tree></Wits>").toString().getBytes(UTF_8);
            Project project =
                    Project.check(List.of(Document.read("generated", xml)), Document.of("palette", "<Wits/>"));
            bundle = new BundleCompiler(Document::name, scenario -> "").compile(project, Map.of(), true);
        }
    }
}
