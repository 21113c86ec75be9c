/** The edits a designer can make. Each splices only the text it is about, in the file's own style. */
@NullMarked
package dev.wits.workspace.edit;

import org.jspecify.annotations.NullMarked;
