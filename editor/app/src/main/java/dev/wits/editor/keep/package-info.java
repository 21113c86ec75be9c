/** The command that keeps a stretch of a game as a test. */
@NullMarked
package dev.wits.editor.keep;

import org.jspecify.annotations.NullMarked;
