/** Keeping a crowd from doing the same thing at once. */
@NullMarked
package dev.wits.world.variety;

import org.jspecify.annotations.NullMarked;
