/** Pages for the definitions that have no graph, generated from the catalogue. */
@NullMarked
package dev.wits.editor.form;

import org.jspecify.annotations.NullMarked;
