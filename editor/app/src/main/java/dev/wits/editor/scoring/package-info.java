/** What the pages of utility selectors and targets share: previewing, dragging cards, the curve editor and the what-if controls. */
@NullMarked
package dev.wits.editor.scoring;

import org.jspecify.annotations.NullMarked;
