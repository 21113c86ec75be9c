/** The dock's timeline, which rewinds a game or a recording. */
@NullMarked
package dev.wits.editor.timeline;

import org.jspecify.annotations.NullMarked;
