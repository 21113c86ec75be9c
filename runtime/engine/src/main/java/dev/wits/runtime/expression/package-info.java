/** Expressions linked into small typed objects, which evaluate without allocating. */
@NullMarked
package dev.wits.runtime.expression;

import org.jspecify.annotations.NullMarked;
