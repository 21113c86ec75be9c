/** What an editor shows of a project: its palette, an element's fields, and problems by element. */
@NullMarked
package dev.wits.workspace.form;

import org.jspecify.annotations.NullMarked;
