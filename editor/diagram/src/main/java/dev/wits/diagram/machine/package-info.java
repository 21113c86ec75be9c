/** A state machine as nested boxes, with arrows routed round them. */
@NullMarked
package dev.wits.diagram.machine;

import org.jspecify.annotations.NullMarked;
