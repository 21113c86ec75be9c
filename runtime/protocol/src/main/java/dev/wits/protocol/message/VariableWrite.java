package dev.wits.protocol.message;

import org.jspecify.annotations.Nullable;

/**
 * A change of a variable.
 *
 * @param by who made it, in words: a node's name, "the game" or "the debugger"
 * @param node the key of that node, if it was one
 */
public record VariableWrite(String by, @Nullable String node, long tick) {}
