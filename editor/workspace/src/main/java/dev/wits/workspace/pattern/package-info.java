/** Ready patterns, such as a patrol or a chase, and how each kind of behaviour takes one in. */
@NullMarked
package dev.wits.workspace.pattern;

import org.jspecify.annotations.NullMarked;
