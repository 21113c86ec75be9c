/** Typed expression trees. */
@NullMarked
package dev.wits.program.expression;

import org.jspecify.annotations.NullMarked;
