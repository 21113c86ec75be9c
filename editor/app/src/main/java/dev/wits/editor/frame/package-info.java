/** Where the window's panels stand: the dividers between them, and the rail and the switch that fold and arrange them. */
@NullMarked
package dev.wits.editor.frame;

import org.jspecify.annotations.NullMarked;
