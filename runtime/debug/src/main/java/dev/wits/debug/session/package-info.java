/** What a debugger does to a simulation: stopping it and showing it. All of it runs on the game's thread. */
@NullMarked
package dev.wits.debug.session;

import org.jspecify.annotations.NullMarked;
