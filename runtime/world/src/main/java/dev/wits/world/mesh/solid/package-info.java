/** What stops rays and bodies: a level's triangles, and obstacles. */
@NullMarked
package dev.wits.world.mesh.solid;

import org.jspecify.annotations.NullMarked;
