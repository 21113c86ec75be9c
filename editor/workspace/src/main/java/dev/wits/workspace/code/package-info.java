/** What the text of a field means while it is being typed: its colours, its completions, and the errors of scripts. */
@NullMarked
package dev.wits.workspace.code;

import org.jspecify.annotations.NullMarked;
