/** Renames, extracts, inlines, changes types, copies and pastes. */
@NullMarked
package dev.wits.workspace.refactor;

import org.jspecify.annotations.NullMarked;
