/** The editor's look: colours named by meaning, fonts, icons, and the small widgets that panels share. */
@NullMarked
package dev.wits.editor.theme;

import org.jspecify.annotations.NullMarked;
