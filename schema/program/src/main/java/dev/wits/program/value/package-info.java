/** The types of values, and their constants. */
@NullMarked
package dev.wits.program.value;

import org.jspecify.annotations.NullMarked;
