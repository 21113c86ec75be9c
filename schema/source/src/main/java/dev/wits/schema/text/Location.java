package dev.wits.schema.text;

import dev.wits.program.Origin;

/** A place in a file. The offset counts the characters of {@link Source#text()}. */
public record Location(Source source, int offset) {
    public int line() {
        return source.lineOf(offset);
    }

    public int column() {
        return source.columnOf(offset);
    }

    /** Returns it as a program keeps it. */
    public Origin origin() {
        return Origin.at(source.name(), line(), column());
    }

    public Finding error(String message) {
        return new Finding(this, true, message, FindingCause.OTHER);
    }

    public Finding warning(String message) {
        return new Finding(this, false, message, FindingCause.OTHER);
    }

    @Override
    public String toString() {
        return source.name() + ":" + line() + ":" + column();
    }
}
