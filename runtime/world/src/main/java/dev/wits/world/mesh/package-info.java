/** One kit's navmesh of a level of triangles, and the questions that it answers. Here z is up, and a place is where feet are. */
@NullMarked
package dev.wits.world.mesh;

import org.jspecify.annotations.NullMarked;
