/** A baked navmesh as data. It is never changed once baked, so kits and searches can share it. */
@NullMarked
package dev.wits.world.mesh.tile;

import org.jspecify.annotations.NullMarked;
