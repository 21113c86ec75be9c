/** Edits to scenarios, and to the level files that they name. */
@NullMarked
package dev.wits.workspace.scenario;

import org.jspecify.annotations.NullMarked;
