/** The nodes that change the level, read its influence map, and reserve what is in it. */
@NullMarked
package dev.wits.world.palette.level;

import org.jspecify.annotations.NullMarked;
