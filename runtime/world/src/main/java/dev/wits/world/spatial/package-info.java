/** The bodies that the kit knows, and who is near where. */
@NullMarked
package dev.wits.world.spatial;

import org.jspecify.annotations.NullMarked;
