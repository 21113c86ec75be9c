package dev.wits.testkit;

import dev.wits.schema.Problem;
import java.util.Optional;

/**
 * How one test went.
 *
 * @param failure where it stopped and why, if it failed
 */
public record Verdict(String test, Optional<Problem> failure) {
    public boolean passed() {
        return failure.isEmpty();
    }

    /** Returns {@code PASS name} or {@code FAIL name: why (file:line:column)}. */
    @Override
    public String toString() {
        return failure.map(why -> "FAIL " + test + ": " + why.message() + " (" + why.file() + ":" + why.line() + ":"
                        + why.column() + ")")
                .orElse("PASS " + test);
    }
}
