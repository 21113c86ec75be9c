package dev.wits.program.text;

import java.util.Collection;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Finds the name that someone meant to type. */
public final class Spelling {
    private static final int LONGEST_LIST = 12;
    private static final int LONGEST_QUOTE = 60;

    /** Keeps a huge project with many slips from taking quadratic time. */
    public static final int MOST_CANDIDATES = 1000;

    private Spelling() {}

    /** Returns the first item that has a name, in any letter case. */
    public static <T> Optional<T> find(String typed, Collection<T> items, Function<T, String> nameOf) {
        for (T item : items) {
            if (nameOf.apply(item).equalsIgnoreCase(typed)) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    /** Returns "did you mean 'x'?" if one of the names is close, and the given remedy if none is. */
    public static String advice(String typed, Collection<String> names, String remedy) {
        return closest(typed, names).map(Spelling::question).orElse(remedy);
    }

    /** Returns "did you mean 'x'?". */
    public static String question(String name) {
        return "did you mean " + quote(name) + "?";
    }

    /** Returns a remedy that lists the names if they are few, and the given one otherwise. */
    public static String oneOf(Collection<String> names, String otherwise) {
        return names.isEmpty() || names.size() > LONGEST_LIST ? otherwise : "use one of " + String.join(", ", names);
    }

    /** Quotes text for a message of one line. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replaceAll("\\R", " ") + "'";
    }

    public static Optional<String> closest(String typed, Collection<String> names) {
        String wanted = typed.toLowerCase(Locale.ROOT);
        int allowed = Math.min(3, (wanted.length() + 1) / 3);
        long letters = lettersOf(wanted);
        String best = null;
        Iterator<String> candidates = names.iterator();
        for (int tried = 0; tried < MOST_CANDIDATES && candidates.hasNext(); tried++) {
            String name = candidates.next();
            // One slip changes the length by one at most, and the set of letters by two. Both are cheap to rule out.
            if (Math.abs(name.length() - wanted.length()) <= allowed
                    && name.length() <= LONGEST_QUOTE
                    && Long.bitCount(letters ^ lettersOf(name)) <= 2 * allowed) {
                int distance = distance(wanted, name.toLowerCase(Locale.ROOT));
                if (distance <= allowed) {
                    best = name;
                    allowed = distance - 1;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static long lettersOf(String word) {
        long letters = 0;
        for (int i = 0; i < word.length(); i++) {
            letters |= 1L << (Character.toLowerCase(word.charAt(i)) % Long.SIZE);
        }
        return letters;
    }

    /** Counts the insertions, deletions, replacements and swaps of neighbours between two words. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
