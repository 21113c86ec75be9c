package dev.wits.schema.xml;

import dev.wits.program.text.Markup;
import dev.wits.schema.text.Location;

/** Writes XML in which each element and value has the line and column that it has in another text, as far as it can. */
public final class PlacedXml {
    private final StringBuilder xml = new StringBuilder();
    private int line = 1;
    private int lineStart;
    private boolean inTag;

    public void open(String tag, Location at) {
        endTag();
        moveTo(at, 0);
        xml.append('<').append(tag);
        inTag = true;
    }

    /** Writes an attribute whose opening quote is at a place. */
    public void attribute(String name, String value, Location quote) {
        String start = " " + name + "=";
        moveTo(quote, start.length());
        xml.append(start).append('"').append(Markup.attribute(value, '"')).append('"');
    }

    /** Writes text that is all on one line in the other text. */
    public void text(String text, Location at) {
        endTag();
        moveTo(at, 0);
        xml.append(Markup.text(text).replace("\n", "&#10;"));
    }

    /** Writes text whose lines are lines in the other text too. */
    public void lines(String text, Location at) {
        endTag();
        moveTo(at, 0);
        xml.append(Markup.text(text));
        line += (int) text.chars().filter(character -> character == '\n').count();
        lineStart = xml.lastIndexOf("\n") + 1;
    }

    public void close(String tag) {
        xml.append(inTag ? "/>" : "</" + tag + ">");
        inTag = false;
    }

    private void endTag() {
        xml.append(inTag ? ">" : "");
        inTag = false;
    }

    /** Adds space up to so many characters before a place, unless that has been passed. */
    private void moveTo(Location place, int before) {
        for (; line < place.line(); line++) {
            lineStart = xml.append('\n').length();
        }
        xml.append(" ".repeat(Math.max(0, lineStart + place.column() - 1 - before - xml.length())));
    }

    @Override
    public String toString() {
        return xml.toString();
    }
}
