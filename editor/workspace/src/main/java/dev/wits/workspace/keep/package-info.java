/** Turns a stretch of a game's history into a test. */
@NullMarked
package dev.wits.workspace.keep;

import org.jspecify.annotations.NullMarked;
