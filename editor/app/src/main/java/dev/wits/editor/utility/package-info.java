/** Utility selectors on the canvas, with their curves and what-if sliders. */
@NullMarked
package dev.wits.editor.utility;

import org.jspecify.annotations.NullMarked;
