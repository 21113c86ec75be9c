/** An optional kit for games: levels, senses, paths, steering and aiming. Start at {@link dev.wits.world.Kit}. */
@NullMarked
package dev.wits.world;

import org.jspecify.annotations.NullMarked;
