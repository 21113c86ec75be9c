package dev.wits.runtime;

import dev.wits.schema.Problem;
import java.util.List;
import java.util.stream.Collectors;

/** The files have errors. The message lists them, one to a line. */
public final class LoadException extends RuntimeException {
    private final transient List<Problem> problems;

    /** Makes one from problems, of which at least one should be an error. */
    public LoadException(List<? extends Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    /** Returns the errors, and any warnings. */
    public List<Problem> problems() {
        return problems;
    }
}
