/** Forms for the selected element and its variables, generated from the catalogue. */
@NullMarked
package dev.wits.editor.inspector;

import org.jspecify.annotations.NullMarked;
