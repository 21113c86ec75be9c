package dev.wits.editor.panel;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** What was typed into a search box. It forgives case, word order, initials, missing letters and one slip. */
record SearchQuery(List<String> words) {
    private static final int WHOLE_NAME = 0;
    private static final int START = 1;
    private static final int WORD_START = 2;
    private static final int INSIDE = 4;
    private static final int IN_CONTEXT = 5;
    private static final int SCATTERED = 7;
    private static final int MISSPELT = 9;

    static SearchQuery of(String typed) {
        return new SearchQuery(Pattern.compile("[^\\p{L}\\p{N}]+")
                .splitAsStream(typed.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList());
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    /**
     * Returns how far something is from what was typed, or nothing if it does not match at all.
     *
     * @param context where it is found, such as its menu or its kind
     */
    OptionalInt distanceTo(String name, String context) {
        List<String> parts = of(name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")).words();
        if (String.join("", words).equals(String.join("", parts))) {
            return OptionalInt.of(WHOLE_NAME);
        }
        int sum = 0;
        for (String word : words) {
            OptionalInt distance = distance(word, parts, of(context).words());
            if (distance.isEmpty()) {
                return distance;
            }
            sum += distance.getAsInt();
        }
        return OptionalInt.of(sum);
    }

    private static OptionalInt distance(String word, List<String> parts, List<String> context) {
        String whole = String.join("", parts);
        if (whole.startsWith(word)) {
            return OptionalInt.of(START);
        }
        if (parts.stream().anyMatch(part -> part.startsWith(word))) {
            return OptionalInt.of(WORD_START);
        }
        if (whole.contains(word)) {
            return OptionalInt.of(INSIDE);
        }
        if (context.stream().anyMatch(part -> part.startsWith(word))) {
            return OptionalInt.of(IN_CONTEXT);
        }
        if (abbreviates(word, parts)) {
            return OptionalInt.of(SCATTERED);
        }
        return parts.stream().anyMatch(part -> isOneSlipFrom(word, part))
                ? OptionalInt.of(MISSPELT)
                : OptionalInt.empty();
    }

    /** Its letters must come in order, and the first that is taken from each part must be that part's first. */
    private static boolean abbreviates(String word, List<String> parts) {
        // How many of its letters the parts so far can account for.
        BitSet reached = new BitSet();
        reached.set(0);
        for (String part : parts) {
            for (int from : reached.stream().toArray()) {
                int at = from < word.length() && part.charAt(0) == word.charAt(from) ? 0 : -1;
                for (int next = from + 1; at >= 0; next++) {
                    reached.set(next);
                    at = next < word.length() ? part.indexOf(word.charAt(next), at + 1) : -1;
                }
            }
        }
        return reached.get(word.length());
    }

    /** A slip is a wrong or an extra letter, or two that are swapped. Short words are too alike to allow one. */
    private static boolean isOneSlipFrom(String word, String part) {
        if (word.length() < 4) {
            return false;
        }
        int at = 0;
        while (at < word.length() - 1 && at < part.length() && word.charAt(at) == part.charAt(at)) {
            at++;
        }
        String typed = word.substring(at + 1);
        boolean swapped =
                !typed.isEmpty() && part.startsWith("" + typed.charAt(0) + word.charAt(at) + typed.substring(1), at);
        return swapped || part.startsWith(typed, at) || part.startsWith(typed, at + 1);
    }
}
