/** Behaviour trees as diagrams. */
@NullMarked
package dev.wits.diagram.tree;

import org.jspecify.annotations.NullMarked;
