/** What a game adds to the graphs: results, breakpoints, forced results, and why things happened. */
@NullMarked
package dev.wits.editor.debug.breakpoints;

import org.jspecify.annotations.NullMarked;
