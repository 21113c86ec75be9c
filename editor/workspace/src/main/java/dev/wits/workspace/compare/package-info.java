/** Matches the elements of two versions, and lists what changed. Git gives the committed version. */
@NullMarked
package dev.wits.workspace.compare;

import org.jspecify.annotations.NullMarked;
