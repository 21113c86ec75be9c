/** The ground that the game is played on: walls, lines of sight and paths. It knows nothing of agents. */
@NullMarked
package dev.wits.world.level;

import org.jspecify.annotations.NullMarked;
