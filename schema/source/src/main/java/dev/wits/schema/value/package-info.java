/** The types of values, and how literals of each are written. */
@NullMarked
package dev.wits.schema.value;

import org.jspecify.annotations.NullMarked;
