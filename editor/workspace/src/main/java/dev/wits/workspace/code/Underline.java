package dev.wits.workspace.code;

import dev.wits.workspace.form.Diagnosis;
import java.util.Optional;
import java.util.stream.IntStream;

/** The part of a box's text that a problem is about. The end is exclusive. */
public record Underline(int start, int end, boolean isError) {
    /** Finds it in what the box holds, unless that has changed since the check in more than its spacing. */
    public static Optional<Underline> of(Diagnosis.Entry problem, String text, Dialect dialect) {
        if (text.isBlank() || !withoutSpace(text).equals(withoutSpace(problem.written()))) {
            return Optional.empty();
        }
        int[] ink = IntStream.range(0, text.length())
                .filter(i -> !Character.isWhitespace(text.charAt(i)))
                .toArray();
        int before =
                withoutSpace(problem.written().substring(0, problem.index())).length();
        // What is missing at the end is shown on the last thing that is there.
        int at = ink[Math.min(before, ink.length - 1)];
        boolean isError = problem.finding().isError();
        return Optional.of(Highlighter.of(text, dialect).stream()
                .filter(stretch -> stretch.start() <= at && at < stretch.end())
                .findFirst()
                .map(stretch -> new Underline(stretch.start(), stretch.end(), isError))
                .orElseGet(() -> new Underline(at, ink[ink.length - 1] + 1, isError)));
    }

    private static String withoutSpace(String text) {
        return text.replaceAll("\\p{javaWhitespace}+", "");
    }
}
