package dev.wits.protocol.history;

/** What an agent did from one tick to another, both included. */
public record ActivitySpan(long from, long to, Activity activity) {}
