/** How the game shows itself: as debug shapes, and as a few lines of text. */
@NullMarked
package dev.wits.sandbox.view;

import org.jspecify.annotations.NullMarked;
