/** What is under the kit's bodies, whether that is a grid or a baked mesh. */
@NullMarked
package dev.wits.world.ground;

import org.jspecify.annotations.NullMarked;
