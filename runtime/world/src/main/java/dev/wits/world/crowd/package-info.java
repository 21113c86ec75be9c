/** The bodies that the kit knows, and where they are. */
@NullMarked
package dev.wits.world.crowd;

import org.jspecify.annotations.NullMarked;
