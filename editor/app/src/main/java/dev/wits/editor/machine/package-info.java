/** State machines on the canvas. */
@NullMarked
package dev.wits.editor.machine;

import org.jspecify.annotations.NullMarked;
