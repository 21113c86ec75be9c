/** Explains why a node, state, transition, option or picker stands as it does. */
@NullMarked
package dev.wits.protocol.why;

import org.jspecify.annotations.NullMarked;
