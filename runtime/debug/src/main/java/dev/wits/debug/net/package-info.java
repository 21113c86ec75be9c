/** The debug server's sockets and threads. Nothing here touches a simulation, and nothing here makes the game's thread wait on the network. */
@NullMarked
package dev.wits.debug.net;

import org.jspecify.annotations.NullMarked;
