/** Expressions: their syntax, their types, and the names they can use. */
@NullMarked
package dev.wits.schema.expression;

import org.jspecify.annotations.NullMarked;
