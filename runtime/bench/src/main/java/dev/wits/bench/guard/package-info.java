/** One guard, built four ways. */
@NullMarked
package dev.wits.bench.guard;

import org.jspecify.annotations.NullMarked;
