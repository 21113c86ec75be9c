/** The shapes of Tiled's objects, and the cells that they cover. */
@NullMarked
package dev.wits.level.tiled.shape;

import org.jspecify.annotations.NullMarked;
