package dev.wits.protocol.message;

import org.jspecify.annotations.Nullable;

/**
 * A node that gives a fixed result, without doing its work, whenever its guards let it tick.
 *
 * @param agent the name of the only agent that it applies to, or null
 */
public record ForcedNode(
        String node, boolean success, @Nullable String agent) {}
