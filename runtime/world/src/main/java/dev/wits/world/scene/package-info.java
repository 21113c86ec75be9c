/** All that the kit holds for one simulation. */
@NullMarked
package dev.wits.world.scene;

import org.jspecify.annotations.NullMarked;
