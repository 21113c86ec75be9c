package dev.wits.editor.debug;

/** A line of the log: something that the game said, or that went wrong in it. */
public record LogLine(String text, boolean isFault) {}
