/** Events on their way: from the game or an agent, through inboxes and loops, to the nodes that take them. */
@NullMarked
package dev.wits.runtime.engine.event;

import org.jspecify.annotations.NullMarked;
