package dev.wits.importers.btcpp;

import dev.wits.schema.xml.Document;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads XML as BehaviorTree.CPP does, which takes a bare {@code &} or {@code <} in a value, {@code --} in a comment, and
 * a declaration anywhere. Each such character is swapped for one of private use, so that every place keeps its column.
 */
final class LenientXml {
    private static final Pattern PIECE = Pattern.compile(
            "(?<comment><!--.*?-->)|(?<data><!\\[CDATA\\[.*?]]>)|(?<instruction><\\?.*?\\?>)"
                    + "|(?<tag><(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>)|[^<]++",
            Pattern.DOTALL);
    private static final Pattern VALUE = Pattern.compile("(\"[^\"]*+\"|'[^']*+')(?=(\\w?))");
    private static final String BARE_AMPERSAND = "&(?!(?:amp|lt|gt|quot|apos|#\\d++|#x\\p{XDigit}++);)";
    private static final String AMPERSAND = "\uE000";
    private static final String LESS = "\uE001";
    private static final String DASH = "\uE002";

    private LenientXml() {}

    static Document read(Document file) {
        if (file.root().isPresent() || file.text().isEmpty()) {
            return file;
        }
        Matcher piece = PIECE.matcher(file.text());
        StringBuilder mended = new StringBuilder();
        int end = 0;
        while (piece.region(end, file.text().length()).lookingAt()) {
            mended.append(mend(piece));
            end = piece.end();
        }
        return Document.of(file.name(), mended + file.text().substring(end));
    }

    private static String mend(Matcher piece) {
        String text = piece.group();
        if (piece.group("comment") != null) {
            return "<!--" + text.substring(4, text.length() - 3).replace("-", DASH) + "-->";
        }
        if (piece.group("instruction") != null) {
            return text.replaceAll("\\S", " ");
        }
        if (piece.group("tag") != null) {
            return VALUE.matcher(text)
                    .replaceAll(value -> Matcher.quoteReplacement(
                            value.group(1).replaceAll(BARE_AMPERSAND, AMPERSAND).replace("<", LESS)
                                    + (value.group(2).isEmpty() ? "" : " ")));
        }
        return piece.group("data") != null ? text : text.replaceAll(BARE_AMPERSAND, AMPERSAND);
    }

    /** Returns a value, a text or a comment as its author wrote it. */
    static String plain(String text) {
        return text.replace(AMPERSAND, "&").replace(LESS, "<").replace(DASH, "-");
    }
}
