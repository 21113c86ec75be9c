/** Merges two versions of a file by element and attribute, and finds what breaks only once they are merged. */
@NullMarked
package dev.wits.workspace.merge;

import org.jspecify.annotations.NullMarked;
