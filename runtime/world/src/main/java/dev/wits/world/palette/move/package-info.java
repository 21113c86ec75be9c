/** The nodes that walk along paths, and that ask about them. */
@NullMarked
package dev.wits.world.palette.move;

import org.jspecify.annotations.NullMarked;
