/** A utility selector and a picker, each built two ways. */
@NullMarked
package dev.wits.bench.scoring;

import org.jspecify.annotations.NullMarked;
