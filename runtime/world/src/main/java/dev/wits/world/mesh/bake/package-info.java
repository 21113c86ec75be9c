/** Makes navmeshes from triangles with Recast, in small steps, and keeps them as bytes. */
@NullMarked
package dev.wits.world.mesh.bake;

import org.jspecify.annotations.NullMarked;
