/** The nodes that choose among their children, or run several. */
@NullMarked
package dev.wits.runtime.tree.composite;

import org.jspecify.annotations.NullMarked;
