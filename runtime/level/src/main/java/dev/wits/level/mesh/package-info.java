/** Reads a level's geometry from OBJ, glTF and GLB files into triangles. */
@NullMarked
package dev.wits.level.mesh;

import org.jspecify.annotations.NullMarked;
