package dev.wits.samples.stealth;

import dev.wits.runtime.Agent;
import org.jspecify.annotations.Nullable;

/** The colour of a guard's torch and label, as 0xAARRGGBB, which follows the state that the guard is in. */
final class Mood {
    private Mood() {}

    static int of(@Nullable Agent guard) {
        if (guard == null || guard.isIn("Patrol")) {
            return 0xfff4f1dc;
        }
        return guard.isIn("Chase") ? 0xffff5a4d : 0xffffc83d;
    }
}
