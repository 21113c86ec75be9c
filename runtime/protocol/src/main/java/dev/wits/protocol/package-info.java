/** How a debugger finds a running game and talks to it: announcements, the wire format and the client. */
@NullMarked
package dev.wits.protocol;

import org.jspecify.annotations.NullMarked;
