/** The list of all that the kit offers to behaviours. Each feature's nodes are in a package below this one. */
@NullMarked
package dev.wits.world.palette;

import org.jspecify.annotations.NullMarked;
