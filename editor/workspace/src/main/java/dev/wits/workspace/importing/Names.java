package dev.wits.workspace.importing;

import dev.wits.schema.expression.Lexer;
import java.util.Set;
import java.util.TreeSet;

/** Hands out names, no two of which are alike in any letter case. */
final class Names {
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    void reserve(String name) {
        taken.add(name);
    }

    String claim(String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + number;
        }
        return name;
    }

    /** Claims one that an expression can use, and XML too. */
    String claimIdentifier(String wanted) {
        String plain = wanted.replaceAll("[^\\p{L}\\p{Nd}_]+", "_");
        return claim(Lexer.isName(plain) ? plain : "_" + plain);
    }
}
