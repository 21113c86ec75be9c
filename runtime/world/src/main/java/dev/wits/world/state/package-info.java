/** The parts of the kit for one simulation, the order that they work in, and their saving. */
@NullMarked
package dev.wits.world.state;

import org.jspecify.annotations.NullMarked;
