/** Targets as a pipeline, beside a map to try them on. */
@NullMarked
package dev.wits.editor.target;

import org.jspecify.annotations.NullMarked;
