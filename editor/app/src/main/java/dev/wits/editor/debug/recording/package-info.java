/** Recordings: saving and opening them, and pinning comments to their moments. */
@NullMarked
package dev.wits.editor.debug.recording;

import org.jspecify.annotations.NullMarked;
