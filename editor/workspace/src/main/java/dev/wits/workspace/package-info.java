/** An open project without a screen: its files, the history of their edits, and saving. */
@NullMarked
package dev.wits.workspace;

import org.jspecify.annotations.NullMarked;
