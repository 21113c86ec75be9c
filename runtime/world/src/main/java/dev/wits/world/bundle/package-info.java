/** Where a bundle keeps the levels that were baked into it. */
@NullMarked
package dev.wits.world.bundle;

import org.jspecify.annotations.NullMarked;
