/** The nodes of behaviour trees, one to a file. {@link dev.wits.runtime.tree.NodeKinds} lists them. */
@NullMarked
package dev.wits.runtime.tree;

import org.jspecify.annotations.NullMarked;
