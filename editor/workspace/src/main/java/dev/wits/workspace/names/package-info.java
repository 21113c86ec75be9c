/** Finds where names are written and what each stands for, also through text and scripts. */
@NullMarked
package dev.wits.workspace.names;

import org.jspecify.annotations.NullMarked;
