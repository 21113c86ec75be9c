/** The nodes of squads, formations and commanders. */
@NullMarked
package dev.wits.world.palette.squad;

import org.jspecify.annotations.NullMarked;
