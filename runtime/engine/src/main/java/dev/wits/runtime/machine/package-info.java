/** Hierarchical state machines, on the algorithm of the W3C's SCXML. */
@NullMarked
package dev.wits.runtime.machine;

import org.jspecify.annotations.NullMarked;
