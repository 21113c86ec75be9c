package dev.wits.schema.text;

import dev.wits.schema.Problem;
import java.util.Comparator;

/** A {@link Problem} that knows its exact offset, so that tools can find the element it is about. */
public record Finding(Location location, boolean isError, String message, FindingCause cause) implements Problem {
    /** Orders findings as a reader meets them. */
    public static final Comparator<Finding> READING_ORDER = Comparator.comparing(Finding::file)
            .thenComparingInt(finding -> finding.location().offset());

    public Finding because(FindingCause known) {
        return new Finding(location, isError, message, known);
    }

    @Override
    public String file() {
        return location.source().name();
    }

    @Override
    public int line() {
        return location.line();
    }

    @Override
    public int column() {
        return location.column();
    }

    @Override
    public String toString() {
        return location + (isError ? ": error: " : ": warning: ") + message;
    }
}
