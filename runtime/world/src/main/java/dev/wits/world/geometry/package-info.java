/** Vectors on the ground, and the closed forms of leading and lobbing. */
@NullMarked
package dev.wits.world.geometry;

import org.jspecify.annotations.NullMarked;
