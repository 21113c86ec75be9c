package dev.wits.bench.machine;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Twenty states, three deep: two moods, each with three tasks, each with two steps. Every level has an event that leads to
 * the next sibling, and entering or leaving any state calls the game.
 */
final class BenchmarkChart {
    static final List<State> MOODS =
            IntStream.range(0, 2).mapToObj(BenchmarkChart::mood).toList();

    /** No state listens for {@code noise}. */
    private static final String[] EVENTS = {"step", "step", "step", "step", "task", "task", "mood", "noise"};

    private BenchmarkChart() {}

    /** A state that goes to the step numbered {@code to} on an event. */
    record State(int number, String event, int to, List<State> children) {}

    static String eventOf(int roll) {
        return EVENTS[roll & 7];
    }

    /** Folds an entry, or as a negative number an exit, into a digest. */
    static long note(long digest, int state) {
        return digest * 31 + state;
    }

    static int firstStep() {
        return number(0, 0, 0);
    }

    private static State mood(int mood) {
        return new State(
                number(mood, 0, 0) - 2,
                "mood",
                number(1 - mood, 0, 0),
                IntStream.range(0, 3).mapToObj(task -> task(mood, task)).toList());
    }

    private static State task(int mood, int task) {
        return new State(
                number(mood, task, 0) - 1,
                "task",
                number(mood, (task + 1) % 3, 0),
                IntStream.range(0, 2)
                        .mapToObj(step ->
                                new State(number(mood, task, step), "step", number(mood, task, 1 - step), List.of()))
                        .toList());
    }

    /** States count from 1, parents first. */
    private static int number(int mood, int task, int step) {
        return 3 + 10 * mood + 3 * task + step;
    }
}
