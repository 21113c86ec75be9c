/** Turns what a simulation does into reports, for a debugger or a recording. It changes nothing in the game. */
@NullMarked
package dev.wits.debug.watch;

import org.jspecify.annotations.NullMarked;
