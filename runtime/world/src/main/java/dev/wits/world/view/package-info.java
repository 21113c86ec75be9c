/** Drawing the kit for the editor's world view, layer by layer. Nothing here changes the game. */
@NullMarked
package dev.wits.world.view;

import org.jspecify.annotations.NullMarked;
