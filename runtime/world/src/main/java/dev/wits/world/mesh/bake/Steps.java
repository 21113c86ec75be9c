package dev.wits.world.mesh.bake;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntUnaryOperator;

/** Work that is cut into short steps. A step can put more steps ahead of those that wait. */
final class Steps {
    private final Deque<Step> waiting = new ArrayDeque<>();

    interface Step {
        /** Returns the units of work that it took, which are about 50 ns each. */
        int run();
    }

    /** Has some steps run next, in the order given. */
    void next(Step... steps) {
        for (int i = steps.length - 1; i >= 0; i--) {
            waiting.addFirst(steps[i]);
        }
    }

    /** Returns a step that runs a body for each number from 0 to below a count, each as a step of its own. */
    Step repeat(int count, IntUnaryOperator body) {
        return from(0, count, body);
    }

    private Step from(int index, int count, IntUnaryOperator body) {
        return () -> {
            if (index + 1 < count) {
                next(from(index + 1, count, body));
            }
            return index < count ? body.applyAsInt(index) : 0;
        };
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Runs one, and returns its work, which is never 0. */
    int run() {
        return waiting.removeFirst().run() + 1;
    }

    void runAll() {
        while (!isEmpty()) {
            run();
        }
    }
}
