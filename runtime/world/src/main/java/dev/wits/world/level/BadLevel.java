package dev.wits.world.level;

/** A level's file cannot be used. The message gives the cause and the remedy. */
public final class BadLevel extends Exception {
    private final int line;
    private final int column;

    BadLevel(int line, int column, String message) {
        super(message);
        this.line = line;
        this.column = column;
    }

    /** Returns the line, counted from 1. */
    public int line() {
        return line;
    }

    /** Returns the column, counted from 1. */
    public int column() {
        return column;
    }
}
