/** Keeps a crowd from playing the same animation at once. */
@NullMarked
package dev.wits.world.animation;

import org.jspecify.annotations.NullMarked;
