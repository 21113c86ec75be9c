/** Places for attackers round a target. */
@NullMarked
package dev.wits.world.melee;

import org.jspecify.annotations.NullMarked;
