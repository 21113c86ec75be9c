package dev.wits.schema.xml;

import dev.wits.program.text.Markup;
import dev.wits.schema.text.Location;
import dev.wits.schema.text.Source;

/**
 * An attribute as written. Offsets are into the source text, and ends are exclusive.
 *
 * @param name with its prefix, if it has one
 * @param value with entities resolved
 * @param start the offset of the name
 * @param valueStart the offset just after the opening quote
 * @param valueEnd the offset of the closing quote
 */
public record Attribute(Source source, String name, String value, int start, int valueStart, int valueEnd) {
    /** Returns whether it has this name, in any letter case. */
    public boolean is(String wanted) {
        return name.equalsIgnoreCase(wanted);
    }

    /** Returns whether it belongs to another XML namespace, or declares one. */
    public boolean isForeign() {
        return name.contains(":") || name.equals("xmlns");
    }

    public int end() {
        return valueEnd + 1;
    }

    public Location location() {
        return source.at(start);
    }

    /** Returns where a character of {@link #value()} was written. */
    public Location locationOf(int index) {
        return source.at(Markup.skip(source.text(), valueStart, valueEnd, index));
    }
}
