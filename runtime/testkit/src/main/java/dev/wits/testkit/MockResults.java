package dev.wits.testkit;

import java.util.List;

/** What a mock or an answer gives, one for each call. After the last, it gives that again or starts over. */
final class MockResults<T> {
    private final List<T> all;
    private final boolean startsOver;
    private int next;

    MockResults(List<T> all, boolean startsOver) {
        this.all = all;
        this.startsOver = startsOver;
    }

    T peek() {
        return all.get(next);
    }

    T take() {
        T taken = peek();
        next = startsOver ? (next + 1) % all.size() : Math.min(next + 1, all.size() - 1);
        return taken;
    }
}
