/** A game's world from above, with a picker's candidates on it. */
@NullMarked
package dev.wits.editor.world;

import org.jspecify.annotations.NullMarked;
