/** The level as it now is: cells, costs, doors, links and markers. */
@NullMarked
package dev.wits.world.grid;

import org.jspecify.annotations.NullMarked;
