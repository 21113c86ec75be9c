/** Sharing out the work of a tick. */
@NullMarked
package dev.wits.world.work;

import org.jspecify.annotations.NullMarked;
