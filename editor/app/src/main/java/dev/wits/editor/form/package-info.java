/** Forms for the definitions that have no graph. */
@NullMarked
package dev.wits.editor.form;

import org.jspecify.annotations.NullMarked;
