package dev.wits.workspace.code;

/** A run of text that has one colour. The end is exclusive. */
public record HighlightSpan(int start, int end, Role role) {
    /** What a stretch is. */
    public enum Role {
        /** A variable, or a name that is not known. */
        NAME,
        /** A word of the language, such as {@code self}, {@code true} or {@code if}. */
        KEYWORD,
        FUNCTION,
        /** What follows a dot. */
        PROPERTY,
        NUMBER,
        QUOTED,
        COMMENT,
        SYMBOL,
        /** A brace that opens or closes an expression. */
        BRACE,
        TAG,
        ATTRIBUTE
    }

    public String in(String text) {
        return text.substring(start, end);
    }

    public HighlightSpan shifted(int by) {
        return new HighlightSpan(start + by, end + by, role);
    }
}
