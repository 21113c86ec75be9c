package dev.wits.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one of the {@link Benchmarks} in JVMs of its own, and gives the median of all their iterations. */
record Stopwatch(int forks, int iterations, int millis) {
    static final Stopwatch THOROUGH = new Stopwatch(3, 5, 500);
    static final Stopwatch QUICK = new Stopwatch(1, 5, 200);

    /** Returns the nanoseconds of one agent's tick. */
    double tick(Side side, int agents) {
        return time("tick", side, agents) / agents;
    }

    /** Returns the nanoseconds that it takes to spawn one agent. */
    double spawn(Side side, int agents) {
        return time("spawn", side, agents) / agents;
    }

    /** Returns the milliseconds that it takes to load a tree. */
    double load(int nodes) {
        return new Stopwatch(forks, iterations, 3 * millis).time("load", Side.GUARD, nodes) / 1e6;
    }

    private double time(String benchmark, Side side, int size) {
        Options options = new OptionsBuilder()
                .include("Benchmarks\\." + benchmark + "$")
                .param("side", side.name())
                .param("size", String.valueOf(size))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(forks)
                .warmupIterations(iterations)
                .warmupTime(TimeValue.milliseconds(millis))
                .measurementIterations(iterations)
                .measurementTime(TimeValue.milliseconds(millis))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            return new Runner(options)
                    .runSingle()
                    .getPrimaryResult()
                    .getStatistics()
                    .getPercentile(50);
        } catch (RunnerException e) {
            throw new IllegalStateException("Could not time " + benchmark + " of " + side, e);
        }
    }
}
