/** Paths over a navmesh, which recast4j builds and searches. */
@NullMarked
package dev.wits.world.navmesh;

import org.jspecify.annotations.NullMarked;
