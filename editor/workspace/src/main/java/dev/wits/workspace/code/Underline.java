package dev.wits.workspace.code;

import dev.wits.workspace.form.Diagnosis;
import java.util.Optional;
import java.util.stream.IntStream;

/** The part of a box's text that a problem is about. The end is exclusive. */
public record Underline(int start, int end, boolean isError) {
    /** Finds it in what the box holds, unless that has changed since the check in more than its spacing. */
    public static Optional<Underline> of(Diagnosis.Entry problem, String text, FieldSyntax dialect) {
        if (text.isBlank() || !withoutSpace(text).equals(withoutSpace(problem.written()))) {
            return Optional.empty();
        }
        return Optional.of(after(
                problem.written().substring(0, problem.index()),
                text,
                dialect,
                problem.finding().isError()));
    }

    /** Returns the error that starts at an index of a text that is not blank. */
    public static Underline errorAt(int index, String text, FieldSyntax dialect) {
        return after(text.substring(0, Math.min(index, text.length())), text, dialect, true);
    }

    private static Underline after(String sound, String text, FieldSyntax dialect, boolean isError) {
        int[] ink = IntStream.range(0, text.length())
                .filter(i -> !Character.isWhitespace(text.charAt(i)))
                .toArray();
        int before = withoutSpace(sound).length();
        // What is missing at the end is shown on the last thing that is there.
        int at = ink[Math.min(before, ink.length - 1)];
        return Highlighter.of(text, dialect).stream()
                .filter(stretch -> stretch.start() <= at && at < stretch.end())
                .findFirst()
                .map(stretch -> new Underline(stretch.start(), stretch.end(), isError))
                .orElseGet(() -> new Underline(at, ink[ink.length - 1] + 1, isError));
    }

    private static String withoutSpace(String text) {
        return text.replaceAll("\\p{javaWhitespace}+", "");
    }
}
