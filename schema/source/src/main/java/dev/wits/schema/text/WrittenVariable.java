package dev.wits.schema.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A variable that is written to is named as {@code foe} or as {@code {foe}}. Tools show and write the first. */
public final class WrittenVariable {
    private static final Pattern IN_BRACES = Pattern.compile("\\s*+\\{\\s*+([^\\s{}]++)\\s*+}\\s*+");

    private WrittenVariable() {}

    /** Takes the braces off a lone word, and leaves any other text as it is. */
    public static String bare(String text) {
        Matcher braced = IN_BRACES.matcher(text);
        return braced.matches() ? braced.group(1) : text;
    }
}
