package dev.wits.protocol.message;

/**
 * How much one node, state, transition or option has been used, by all agents together.
 *
 * @param nanos the time spent in it, without the nodes inside it
 */
public record NodeUsage(String node, long starts, long successes, long failures, long aborts, long nanos) {}
