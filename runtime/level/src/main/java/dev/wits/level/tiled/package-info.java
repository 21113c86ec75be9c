/** Makes a level of a Tiled map's layers, tiles and objects. */
@NullMarked
package dev.wits.level.tiled;

import org.jspecify.annotations.NullMarked;
