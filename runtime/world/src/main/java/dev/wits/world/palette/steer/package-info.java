/** The nodes that steer. */
@NullMarked
package dev.wits.world.palette.steer;

import org.jspecify.annotations.NullMarked;
