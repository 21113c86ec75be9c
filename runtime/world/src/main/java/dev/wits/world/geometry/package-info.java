/** Vectors on the ground. */
@NullMarked
package dev.wits.world.geometry;

import org.jspecify.annotations.NullMarked;
