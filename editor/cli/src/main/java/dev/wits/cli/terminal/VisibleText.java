package dev.wits.cli.terminal;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Spells out the characters that would steer a terminal, reorder a line or break XML. The spelling is JSON's, so JSON
 * that passes through keeps its meaning.
 */
public final class VisibleText {
    private static final String BIDI_CONTROLS = "\\u061C\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069";
    private static final Pattern HIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF" + BIDI_CONTROLS + "&&[^\\n\\t]]");

    private VisibleText() {}

    /** Spells out all of them but line feeds and tabs. */
    public static String of(String text) {
        return HIDDEN.matcher(text).replaceAll(found -> Matcher.quoteReplacement(escape(found.group())));
    }

    /** Spells out line feeds too, so that a name cannot pass for a further line of output. */
    public static String line(String text) {
        return of(text).replace("\n", "\\n");
    }

    private static String escape(String character) {
        return character.equals("\r")
                ? "\\r"
                : "\\u" + HexFormat.of().withUpperCase().toHexDigits(character.charAt(0));
    }

    /** Returns a writer that passes on only visible text. Printing an object, such as a problem, gives one line. */
    public static PrintWriter printer(Writer target) {
        return new PrintWriter(new Filter(target), true) {
            @Override
            public void println(Object item) {
                println(line(String.valueOf(item)));
            }
        };
    }

    private static final class Filter extends FilterWriter {
        Filter(Writer target) {
            super(target);
        }

        @Override
        public void write(String text, int start, int length) throws IOException {
            String lines = text.substring(start, start + length).replace(System.lineSeparator(), "\n");
            out.write(of(lines).replace("\n", System.lineSeparator()));
        }

        @Override
        public void write(char[] text, int start, int length) throws IOException {
            write(new String(text, start, length));
        }

        @Override
        public void write(int character) throws IOException {
            write(String.valueOf((char) character));
        }
    }

    /** Spells a line of a game's log, at a time in seconds. */
    public static String logLine(double time, String text) {
        return String.format(Locale.ROOT, "[%7.2fs] %s", time, line(text));
    }
}
