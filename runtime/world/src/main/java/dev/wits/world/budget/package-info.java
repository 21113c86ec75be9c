/** Spreads work over ticks. */
@NullMarked
package dev.wits.world.budget;

import org.jspecify.annotations.NullMarked;
