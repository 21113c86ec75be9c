package dev.wits.program.text;

/** Converts between plain text and its spelling in XML. */
public final class Markup {
    private Markup() {}

    /** Spells text for an attribute that stands between the given quotes. */
    public static String attribute(String value, char quote) {
        String quoteEntity = quote == '"' ? "&quot;" : "&apos;";
        return escape(value)
                .replace(String.valueOf(quote), quoteEntity)
                .replace("\n", "&#10;")
                .replace("\t", "&#9;");
    }

    /** Spells text for the inside of an element. */
    public static String text(String text) {
        return escape(text).replace("]]>", "]]&gt;");
    }

    private static String escape(String text) {
        StringBuilder spelt = new StringBuilder();
        text.codePoints().forEach(character -> {
            switch (character) {
                case '&' -> spelt.append("&amp;");
                case '<' -> spelt.append("&lt;");
                case '\r' -> spelt.append("&#13;");
                default -> spelt.appendCodePoint(isAllowed(character) ? character : '\uFFFD');
            }
        });
        return spelt.toString();
    }

    /** XML 1.0 has no way to write most control characters, or half of a surrogate pair. */
    public static boolean isAllowed(int character) {
        if (character < ' ') {
            return character == '\t' || character == '\n' || character == '\r';
        }
        return Character.getType(character) != Character.SURROGATE && character != 0xFFFE && character != 0xFFFF;
    }

    /** Returns the offset in raw XML that lies so many plain characters after another. */
    public static int skip(String xml, int from, int limit, int characters) {
        int offset = from;
        for (int i = 0; i < characters && offset < limit; i++) {
            if (xml.charAt(offset) == '&') {
                offset = Math.max(offset, xml.indexOf(';', offset));
            } else if (xml.startsWith("\r\n", offset)) {
                offset++;
            }
            offset++;
        }
        return Math.min(offset, limit);
    }
}
