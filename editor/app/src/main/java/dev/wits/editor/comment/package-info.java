/** Threads of comments: an element's own, and the dock's list of them all. */
@NullMarked
package dev.wits.editor.comment;

import org.jspecify.annotations.NullMarked;
