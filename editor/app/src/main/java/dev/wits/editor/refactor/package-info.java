/** Copying, renaming, searching and the other commands that work across a project. */
@NullMarked
package dev.wits.editor.refactor;

import org.jspecify.annotations.NullMarked;
