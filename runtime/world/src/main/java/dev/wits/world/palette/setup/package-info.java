/** What the kit's nodes share: declaring parameters, and keeping state while they run. */
@NullMarked
package dev.wits.world.palette.setup;

import org.jspecify.annotations.NullMarked;
