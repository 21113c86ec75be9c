package dev.wits.bench;

import dev.wits.Library;
import dev.wits.bench.crowd.Crowd;
import dev.wits.bench.crowd.Files;
import dev.wits.runtime.Agent;
import dev.wits.runtime.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What JMH times. {@link Stopwatch} gives the parameters. */
@SuppressWarnings("NullAway.Init") // JMH fills the fields in.
public class Benchmarks {
    /** Enough for agents that began alike to have spread over the whole behaviour. */
    private static final int SETTLING_TICKS = 100;

    @Benchmark
    public void tick(Playing playing) {
        playing.crowd.tick();
    }

    @Benchmark
    public Crowd spawn(Chosen chosen) {
        return chosen.side.spawn(chosen.size);
    }

    /** Reads, checks and links, since a behaviour is linked when it is first spawned. */
    @Benchmark
    public Agent load(Written written) {
        return Files.ofText(Library.builder(), written.xml)
                .simulate(World.EMPTY, 1)
                .spawn("Main");
    }

    @State(Scope.Thread)
    public static class Chosen {
        @Param("GUARD")
        public Side side;

        @Param("10000")
        public int size;
    }

    @State(Scope.Thread)
    public static class Playing {
        private Crowd crowd;

        @Setup
        public void settle(Chosen chosen) {
            crowd = chosen.side.play(chosen.size, SETTLING_TICKS);
            // In a game that has run for a while, the collector has moved the agents.
            System.gc();
        }
    }

    @State(Scope.Thread)
    public static class Written {
        private static final int NODES_IN_A_BRANCH = 10;
        private static final String BRANCH = """
                <Sequence Name="Branch %1$d" When="count > %1$d">
                  <Condition That="count %% 3 == 0 || alert"/>
                  <Selector>
                    <Invert><Chance Probability="0.5"/></Invert>
                    <Timeout Duration="2s"><Wait Duration="1s..3s"/></Timeout>
                  </Selector>
                  <Set Variable="count" Value="count - %1$d"/>
                  <Cooldown Duration="5s"><Set Variable="alert" Value="!alert"/></Cooldown>
                </Sequence>
                """;

        private String xml;

        @Setup
        public void write(Chosen chosen) {
            StringBuilder text = new StringBuilder("<Wits><Tree Name='Main'>")
                    .append("<Variable Name='count' Type='Int'/><Variable Name='alert' Type='Bool'/><Selector>");
            for (int i = 0; i < chosen.size / NODES_IN_A_BRANCH; i++) {
                text.append(BRANCH.formatted(i));
            }
            xml = text.append("</Selector></Tree></Wits>").toString();
        }
    }
}
