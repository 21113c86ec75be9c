/** The one description of each kind of node: its settings, and what may stand inside it. */
@NullMarked
package dev.wits.program.catalogue;

import org.jspecify.annotations.NullMarked;
