package dev.wits.protocol.message;

/**
 * An agent in the game.
 *
 * @param id never reused in one simulation
 * @param behavior the definition that it runs
 */
public record AgentInfo(long id, String name, String behavior) {}
