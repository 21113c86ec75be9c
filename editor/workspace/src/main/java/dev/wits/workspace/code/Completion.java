package dev.wits.workspace.code;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What could take the place of a stretch of a text, best first. */
public record Completion(int start, int end, String typed, List<Suggestion> suggestions) {
    static final Completion NONE = new Completion(0, 0, "", List.of());

    /** Keeps the candidates that begin as typed, and after them those with a later word that does. */
    static Completion narrowing(List<Suggestion> candidates, String text, int start, int caret, int end) {
        String typed = text.substring(start, caret);
        Stream<Suggestion> first = candidates.stream().filter(candidate -> matchesAt(candidate.word(), 0, typed));
        Stream<Suggestion> later = candidates.stream().filter(candidate -> matchesLater(candidate.word(), typed));
        return new Completion(
                start, end, typed, Stream.concat(first, later).distinct().toList());
    }

    private static boolean matchesAt(String word, int index, String typed) {
        return word.regionMatches(true, index, typed, 0, typed.length());
    }

    private static boolean matchesLater(String word, String typed) {
        return IntStream.range(1, word.length())
                .filter(i -> Character.isUpperCase(word.charAt(i)) || !Character.isLetterOrDigit(word.charAt(i - 1)))
                .anyMatch(i -> matchesAt(word, i, typed));
    }

    /** Returns whether what is typed is already one of the suggestions, so that there is nothing to add. */
    public boolean isFinished() {
        return suggestions.stream()
                .anyMatch(suggestion ->
                        suggestion.word().equals(typed) && suggestion.text().startsWith(typed));
    }
}
