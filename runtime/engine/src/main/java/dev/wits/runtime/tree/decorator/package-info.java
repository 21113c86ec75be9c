/** The nodes that change when their one child runs, or what it gives. */
@NullMarked
package dev.wits.runtime.tree.decorator;

import org.jspecify.annotations.NullMarked;
