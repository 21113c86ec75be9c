/** Sensing and steering in crowds of one density. */
@NullMarked
package dev.wits.bench.kit;

import org.jspecify.annotations.NullMarked;
