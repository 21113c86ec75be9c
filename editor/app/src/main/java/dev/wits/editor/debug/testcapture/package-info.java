/** The command that keeps a stretch of a game as a test. */
@NullMarked
package dev.wits.editor.debug.testcapture;

import org.jspecify.annotations.NullMarked;
