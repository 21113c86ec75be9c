/** Turns a checked project into a program. */
@NullMarked
package dev.wits.schema.compiler;

import org.jspecify.annotations.NullMarked;
