/** Records what comes into the ticks of watched agents, so that a stretch can be run again as a test. */
@NullMarked
package dev.wits.debug.tape;

import org.jspecify.annotations.NullMarked;
