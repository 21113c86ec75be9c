/** The page of a target, and the map that it is tried on. */
@NullMarked
package dev.wits.editor.target;

import org.jspecify.annotations.NullMarked;
