/** The navmesh, which recast4j bakes and searches. No other package needs that library. */
@NullMarked
package dev.wits.world.mesh;

import org.jspecify.annotations.NullMarked;
