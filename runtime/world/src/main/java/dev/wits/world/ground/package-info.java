/** One game's level as it changes: walls, costs, doors, obstacles, links and markers. */
@NullMarked
package dev.wits.world.ground;

import org.jspecify.annotations.NullMarked;
