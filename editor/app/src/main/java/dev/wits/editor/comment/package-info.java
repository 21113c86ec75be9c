/** The dock's list of comments. */
@NullMarked
package dev.wits.editor.comment;

import org.jspecify.annotations.NullMarked;
