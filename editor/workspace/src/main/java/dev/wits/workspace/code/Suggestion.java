package dev.wits.workspace.code;

/**
 * Something that could be typed next.
 *
 * @param word what is matched against the typing
 * @param text what is put in
 * @param detail its type, or what it takes and gives
 */
public record Suggestion(String word, String text, String detail) {
    public static Suggestion of(String word, Object detail) {
        return new Suggestion(word, word, detail.toString());
    }
}
