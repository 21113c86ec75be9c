package dev.wits.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Times the {@link Benchmarks}, each in a JVM of its own. The sides take turns, round after round, so that a busy spell
 * on the machine falls on all of them. A side's figure is its median round, and a round's is its median iteration.
 */
record JmhRunner(int rounds, int iterations, int millis) {
    static final JmhRunner THOROUGH = new JmhRunner(3, 5, 300);
    static final JmhRunner QUICK = new JmhRunner(1, 5, 200);

    /** One side at one size. */
    record Trial(Contender side, int size) {}

    JmhRunner slower(int times) {
        return new JmhRunner(rounds, iterations, times * millis);
    }

    /** Returns, for each side, the nanoseconds for one agent. */
    double[] time(String benchmark, int agents, Contender... sides) {
        return time(
                benchmark,
                Arrays.stream(sides).map(side -> new Trial(side, agents)).toList());
    }

    /** Returns, for each trial, its nanoseconds divided by its size. */
    double[] time(String benchmark, List<Trial> trials) {
        double[][] times = new double[trials.size()][rounds];
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < trials.size(); i++) {
                times[i][round] = once(benchmark, trials.get(i)) / trials.get(i).size();
            }
        }
        return Arrays.stream(times).mapToDouble(JmhRunner::median).toArray();
    }

    /** Returns the nanoseconds for one agent of a crowd a tenth the size, and then of the crowd itself. */
    double[] timeAgainstATenth(Trial trial) {
        double[] pair = timeTogether("tickBoth", trial, "smallNanos", "largeNanos", "largeTicks");
        return new double[] {pair[0] / trial.size(), pair[1] / trial.size()};
    }

    /**
     * Returns two of a benchmark's counters, each divided by a third, from the round whose ratio is the median. Two
     * sides share a JVM like this, since the machine's speed can double from one JVM to the next.
     */
    double[] timeTogether(String benchmark, Trial trial, String first, String second, String turns) {
        List<double[]> pairs = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            RunResult result = run(benchmark, trial);
            pairs.add(new double[] {
                count(result, first) / count(result, turns), count(result, second) / count(result, turns)
            });
        }
        pairs.sort(Comparator.comparingDouble(pair -> pair[1] / pair[0]));
        return pairs.get(rounds / 2);
    }

    private static double median(double[] figures) {
        return Arrays.stream(figures).sorted().toArray()[figures.length / 2];
    }

    private static double count(RunResult result, String name) {
        return requireNonNull(result.getSecondaryResults().get(name)).getScore();
    }

    private double once(String benchmark, Trial trial) {
        return run(benchmark, trial).getPrimaryResult().getStatistics().getPercentile(50);
    }

    private RunResult run(String benchmark, Trial trial) {
        Options options = new OptionsBuilder()
                .include("Benchmarks\\." + benchmark + "$")
                .param("side", trial.side().name())
                .param("size", String.valueOf(trial.size()))
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .warmupIterations(iterations)
                .warmupTime(TimeValue.milliseconds(millis))
                .measurementIterations(iterations)
                .measurementTime(TimeValue.milliseconds(millis))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            return new Runner(options).runSingle();
        } catch (RunnerException e) {
            throw new IllegalStateException("Could not time " + benchmark + " of " + trial.side(), e);
        }
    }
}
