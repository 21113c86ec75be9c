/** A utility selector as rows of options, each with its considerations. */
@NullMarked
package dev.wits.diagram.utility;

import org.jspecify.annotations.NullMarked;
