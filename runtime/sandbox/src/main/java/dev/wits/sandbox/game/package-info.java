/** The game's state and rules: who stands where, who sees and hears whom, who falls and comes back. */
@NullMarked
package dev.wits.sandbox.game;

import org.jspecify.annotations.NullMarked;
