/** Counts what all of a game's agents do, and looks for those that are stuck or cannot decide. */
@NullMarked
package dev.wits.debug.survey;

import org.jspecify.annotations.NullMarked;
