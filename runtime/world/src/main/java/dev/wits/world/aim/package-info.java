/** Where to aim a shot or a throw. */
@NullMarked
package dev.wits.world.aim;

import org.jspecify.annotations.NullMarked;
