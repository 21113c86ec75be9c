/** The named regions of a level: those of its file, of its scenario and of the game. */
@NullMarked
package dev.wits.world.region;

import org.jspecify.annotations.NullMarked;
