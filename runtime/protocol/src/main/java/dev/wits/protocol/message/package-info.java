/** What a debugger and a game say to each other, as plain data. docs/protocol.md shows the JSON. */
@NullMarked
package dev.wits.protocol.message;

import org.jspecify.annotations.NullMarked;
