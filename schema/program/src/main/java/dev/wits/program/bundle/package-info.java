/** A program as JSON. */
@NullMarked
package dev.wits.program.bundle;

import org.jspecify.annotations.NullMarked;
