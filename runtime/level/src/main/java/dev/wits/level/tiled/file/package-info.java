/** Reads Tiled's XML and JSON files into one shape. */
@NullMarked
package dev.wits.level.tiled.file;

import org.jspecify.annotations.NullMarked;
