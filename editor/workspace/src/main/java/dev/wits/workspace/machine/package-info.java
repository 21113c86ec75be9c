/** Edits to state machines, which keep the names that states are known by in step. */
@NullMarked
package dev.wits.workspace.machine;

import org.jspecify.annotations.NullMarked;
