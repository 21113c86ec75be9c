/** Changes that must keep every reference right: finding uses, renaming, copying, extracting and inlining. */
@NullMarked
package dev.wits.workspace.refactor;

import org.jspecify.annotations.NullMarked;
