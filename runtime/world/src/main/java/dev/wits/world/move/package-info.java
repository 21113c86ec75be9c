/** Walking a pawn along a path, and planning that again when it goes stale. */
@NullMarked
package dev.wits.world.move;

import org.jspecify.annotations.NullMarked;
