/** A scenario as a map: its walls, its entities and its routes. */
@NullMarked
package dev.wits.diagram.scenario;

import org.jspecify.annotations.NullMarked;
