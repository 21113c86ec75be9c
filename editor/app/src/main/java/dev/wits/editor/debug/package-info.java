/** Starting a game, attaching to it, and showing what it reports. */
@NullMarked
package dev.wits.editor.debug;

import org.jspecify.annotations.NullMarked;
