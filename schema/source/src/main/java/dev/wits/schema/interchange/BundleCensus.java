package dev.wits.schema.interchange;

import dev.wits.program.text.Limits;
import dev.wits.schema.text.Source;

/** Counts what each definition of a bundle holds, since reading too many elements could take all the memory there is. */
final class BundleCensus {
    /** A definition is inside the root, which is inside the bundle. */
    private static final int DEFINITION_DEPTH = 3;

    private BundleCensus() {}

    /** An element is an object that is not a member's value. Whatever is not JSON is left for the reader to find. */
    static void refuseTooMany(Source source) throws BadJson {
        String text = source.text();
        int depth = 0;
        int definition = 0;
        int held = 0;
        char before = ' ';
        for (int at = 0; at < text.length() && depth <= DEFINITION_DEPTH + Limits.NESTING; at++) {
            char character = text.charAt(at);
            if (character == '"') {
                at = endOfString(text, at);
            } else if (character == '}') {
                depth--;
            } else if (character == '{' && ++depth <= DEFINITION_DEPTH) {
                definition = at;
                held = 0;
            } else if (character == '{' && before != ':' && ++held > Limits.NODES) {
                throw new BadJson(source.at(definition), Limits.TOO_MANY_ELEMENTS);
            }
            before = character > ' ' ? character : before;
        }
    }

    private static int endOfString(String text, int start) {
        int at = start + 1;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at;
    }
}
