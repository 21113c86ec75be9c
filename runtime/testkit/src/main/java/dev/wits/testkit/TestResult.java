package dev.wits.testkit;

import dev.wits.schema.Problem;
import java.util.Map;
import java.util.Optional;

/**
 * How one test went.
 *
 * @param failure where it stopped and why, if it failed
 * @param instead the attribute of the {@code Expect} that was wrong, with the value that would have been right; empty
 *     if there is no such value, as for {@code That}
 */
public record TestResult(String test, Optional<Problem> failure, Map<String, String> instead) {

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
