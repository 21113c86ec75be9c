/**
 * What a game uses to run agents and to offer its own actions. Start at {@code dev.wits.Library}.
 *
 * <p>A game implements {@link Action}, {@link Control}, {@link Body}, {@link World}, {@link Vector}, {@link Target} and
 * whatever is a functional interface; those only ever gain default methods. Wits alone implements the rest, and a later
 * release may add to them.
 */
@NullMarked
package dev.wits.runtime;

import org.jspecify.annotations.NullMarked;
