/** Squads: their formations, who takes which slot, and the objectives that they are sent to. */
@NullMarked
package dev.wits.world.squad;

import org.jspecify.annotations.NullMarked;
