/** Planning, and assigning slots. */
@NullMarked
package dev.wits.bench.plan;

import org.jspecify.annotations.NullMarked;
