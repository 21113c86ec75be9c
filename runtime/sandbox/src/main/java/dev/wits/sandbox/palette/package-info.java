/** What the game offers to designers: its actions, conditions, events and entity properties. */
@NullMarked
package dev.wits.sandbox.palette;

import org.jspecify.annotations.NullMarked;
