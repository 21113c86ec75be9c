package dev.wits.protocol.message;

import org.jspecify.annotations.Nullable;

/**
 * How a state or a branch came to be the one that runs. It is in words, since the files may have changed since.
 *
 * @param tick when
 * @param how such as "took over from Patrol", to follow its name
 * @param node the key of the transition that led to the state, or of the branch that ran before, if that is still there
 * @param reason the guard that let it in, or that stopped the other
 */
public record Entry(
        long tick,
        String how,
        @Nullable String node,
        @Nullable FailureCause reason) {}
