/** A target as a pipeline, from its source to its offsets. */
@NullMarked
package dev.wits.diagram.target;

import org.jspecify.annotations.NullMarked;
