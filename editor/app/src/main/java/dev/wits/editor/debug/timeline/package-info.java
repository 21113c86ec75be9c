/** The dock's timeline, which rewinds a game or a recording. */
@NullMarked
package dev.wits.editor.debug.timeline;

import org.jspecify.annotations.NullMarked;
