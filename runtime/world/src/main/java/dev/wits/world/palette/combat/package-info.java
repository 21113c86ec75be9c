/** The nodes that aim, and that surround a target. */
@NullMarked
package dev.wits.world.palette.combat;

import org.jspecify.annotations.NullMarked;
