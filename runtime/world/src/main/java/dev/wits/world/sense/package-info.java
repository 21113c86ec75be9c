/** Sensors, and the fading memories that they fill. */
@NullMarked
package dev.wits.world.sense;

import org.jspecify.annotations.NullMarked;
