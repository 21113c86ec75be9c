/** The seam to a game's own code: the types it provides, their palette, and the handles it holds. */
@NullMarked
package dev.wits.runtime.game;

import org.jspecify.annotations.NullMarked;
