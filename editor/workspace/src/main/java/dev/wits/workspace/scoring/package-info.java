/** Edits to utility selectors, targets and their curves, and what the palette offers for them. */
@NullMarked
package dev.wits.workspace.scoring;

import org.jspecify.annotations.NullMarked;
