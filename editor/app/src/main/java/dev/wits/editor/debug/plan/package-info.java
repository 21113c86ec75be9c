/** Making planners, and showing their plans. They are edited on the page of a tree. */
@NullMarked
package dev.wits.editor.debug.plan;

import org.jspecify.annotations.NullMarked;
