/** The nodes and functions of smart objects: offering slots, and finding, reserving and using them. */
@NullMarked
package dev.wits.world.palette.slot;

import org.jspecify.annotations.NullMarked;
