/** The kit as designers meet it: actions, conditions, considerations, filters, targets and functions. */
@NullMarked
package dev.wits.world.palette;

import org.jspecify.annotations.NullMarked;
