/** The editor's window, put together from its panels, and the way in. */
@NullMarked
package dev.wits.editor;

import org.jspecify.annotations.NullMarked;
