/** Shortest paths on Moving AI's maps, in Wits and in gdx-ai. */
@NullMarked
package dev.wits.bench.path;

import org.jspecify.annotations.NullMarked;
