/** Steering: urges that push a body about, blended or by priority. */
@NullMarked
package dev.wits.world.steer;

import org.jspecify.annotations.NullMarked;
