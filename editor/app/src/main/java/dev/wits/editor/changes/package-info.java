/** What has changed since the last commit, listed and drawn on the graphs. */
@NullMarked
package dev.wits.editor.changes;

import org.jspecify.annotations.NullMarked;
