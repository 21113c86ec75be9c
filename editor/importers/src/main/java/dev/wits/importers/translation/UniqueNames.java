package dev.wits.importers.translation;

import dev.wits.schema.expression.Lexer;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Hands out names, no two of which are alike in any letter case. */
public final class UniqueNames {
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Integer> lastNumbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    public void reserve(String name) {
        taken.add(name);
    }

    public String claim(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            name = wanted + (lastNumbers.merge(wanted, 1, Integer::sum) + 1);
        }
        return name;
    }

    /** Claims one that an expression can use, and XML too. */
    public String claimIdentifier(String wanted) {
        String plain = wanted.replaceAll("[^\\p{L}\\p{Nd}_]+", "_");
        return claim(Lexer.isName(plain) ? plain : "_" + plain);
    }
}
