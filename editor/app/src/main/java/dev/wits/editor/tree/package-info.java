/** Drawing and editing behaviour trees. */
@NullMarked
package dev.wits.editor.tree;

import org.jspecify.annotations.NullMarked;
