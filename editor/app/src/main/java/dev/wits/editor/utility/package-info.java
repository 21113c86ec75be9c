/** The page of a utility selector or a named consideration. */
@NullMarked
package dev.wits.editor.utility;

import org.jspecify.annotations.NullMarked;
