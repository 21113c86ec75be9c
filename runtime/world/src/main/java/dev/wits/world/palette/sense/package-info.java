/** The nodes that sense, remember and tell. */
@NullMarked
package dev.wits.world.palette.sense;

import org.jspecify.annotations.NullMarked;
