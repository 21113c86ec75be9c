package dev.wits.workspace.edit;

import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds names that are not taken. */
public final class FreshNames {
    private FreshNames() {}

    /** Returns a stem with the lowest number, from the first on, that makes it free. */
    public static String numbered(String stem, int first, Predicate<String> isFree) {
        return IntStream.iterate(first, number -> number + 1)
                .mapToObj(number -> stem + number)
                .filter(isFree)
                .findFirst()
                .orElseThrow();
    }

    /** Returns a name as it is if that is free, and else with a separator and a number from 2 on. */
    public static String like(String name, String separator, Predicate<String> isFree) {
        return isFree.test(name) ? name : numbered(name + separator, 2, isFree);
    }

    /** Returns a name as a file's would have it, or a stand-in if nothing is left of it. */
    public static String fileStem(String name, String otherwise) {
        String stem =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        return stem.isEmpty() ? otherwise : stem;
    }
}
