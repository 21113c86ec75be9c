package dev.wits.protocol.history;

import dev.wits.protocol.message.Report;

/** Something that a game said between frames, such as a log line, with the tick of the frame that followed. */
public record Note(long tick, Report report) {}
