/** Who holds which ground. */
@NullMarked
package dev.wits.world.influence;

import org.jspecify.annotations.NullMarked;
