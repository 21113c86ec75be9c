package dev.wits.workspace.refactor;

import dev.wits.schema.text.Location;
import dev.wits.schema.xml.Element;
import java.util.Optional;

/**
 * One place where a name is written.
 *
 * @param from where it starts in the passage
 * @param doubtful whether it may be only text that happens to be spelt like the name
 */
record Mention(Kind kind, String name, Passage passage, int from, int to, Syntax syntax, boolean doubtful) {
    /** What stands around a name, which limits what can be written in its place. */
    enum Syntax {
        /** It is all of a value. */
        WHOLE,
        /** In a list with commas. */
        ITEM,
        /** In a list with spaces or commas. */
        WORD,
        ATTRIBUTE_NAME,
        EXPRESSION,
        SCRIPT,
        /** Between quotes, in an expression or a script. */
        QUOTED
    }

    /** Takes a stretch of a passage without the space around it, unless nothing is left. */
    static Optional<Mention> of(Kind kind, Passage passage, int from, int to, Syntax syntax) {
        String written = passage.text().substring(from, to);
        String name = written.strip();
        int start = from + written.indexOf(name);
        return name.isEmpty()
                ? Optional.empty()
                : Optional.of(new Mention(kind, name, passage, start, start + name.length(), syntax, false));
    }

    static Optional<Mention> whole(Kind kind, Passage passage) {
        return of(kind, passage, 0, passage.text().length(), Syntax.WHOLE);
    }

    Element element() {
        return passage.element();
    }

    Location location() {
        return element().source().at(passage.offsetOf(from));
    }

    /** Returns whether it is spelt as a name is, in any letter case where that does not matter. */
    boolean spells(String other) {
        boolean anyCase = syntax == Syntax.ATTRIBUTE_NAME || (kind.ignoresCase() && syntax != Syntax.EXPRESSION);
        return anyCase ? name.equalsIgnoreCase(other) : name.equals(other);
    }

    /** Returns what it would be if another name stood here. */
    Mention named(String other) {
        return new Mention(kind, other, passage, from, to, syntax, doubtful);
    }

    Mention inDoubt() {
        return new Mention(kind, name, passage, from, to, syntax, true);
    }

    Patch rewrite(String newName) {
        if (syntax != Syntax.QUOTED) {
            return passage.replace(from, to, newName);
        }
        String special = passage.text().charAt(from - 1) == '"' ? "[\\\\\"$]" : "[\\\\']";
        return passage.replace(from, to, newName.replaceAll(special, "\\\\$0"));
    }
}
