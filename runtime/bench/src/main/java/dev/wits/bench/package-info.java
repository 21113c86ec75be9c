/** Measures the runtime beside its peers. */
@NullMarked
package dev.wits.bench;

import org.jspecify.annotations.NullMarked;
