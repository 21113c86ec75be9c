/** Versions of files side by side: what changed between two, and the merge of three. */
@NullMarked
package dev.wits.workspace.compare;

import org.jspecify.annotations.NullMarked;
