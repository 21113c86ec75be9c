/** Finding ways over a level's cells and areas. */
@NullMarked
package dev.wits.world.path;

import org.jspecify.annotations.NullMarked;
