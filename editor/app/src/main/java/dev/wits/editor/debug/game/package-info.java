/** The game that is being debugged: starting it, attaching to it, and the panels that look into it. */
@NullMarked
package dev.wits.editor.debug.game;

import org.jspecify.annotations.NullMarked;
