/** Text boxes that colour, underline and complete what is typed in them. */
@NullMarked
package dev.wits.editor.code;

import org.jspecify.annotations.NullMarked;
