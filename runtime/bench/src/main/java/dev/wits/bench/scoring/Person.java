package dev.wits.bench.scoring;

import dev.wits.bench.workload.Xorshift32;
import dev.wits.runtime.Body;
import java.util.List;

/** Someone with eight needs, of which one changes before each tick. */
final class Person implements Body {
    static final List<String> NEEDS =
            List.of("hunger", "thirst", "energy", "fun", "company", "comfort", "danger", "money");

    private int roll;
    long digest;

    Person(int number) {
        roll = Xorshift32.seedOf(number);
    }

    /** Returns which need changes now. */
    int nextNeed() {
        roll = Xorshift32.next(roll);
        return roll & 7;
    }

    /** Returns its new level, from 1 to 100. */
    double level() {
        return 1 + (roll >>> 16) * (99.0 / 65536);
    }

    void busyWith(int option) {
        digest = digest * 31 + option;
    }
}
