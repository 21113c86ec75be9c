package dev.wits.protocol.history;

/** An agent at the end of a tick. */
public record AgentMoment(long tick, AgentState mind) {}
