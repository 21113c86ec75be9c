/** The panels around the graphs: the project, the palette, the tabs and the problems. */
@NullMarked
package dev.wits.editor.panel;

import org.jspecify.annotations.NullMarked;
