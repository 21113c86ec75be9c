/** What a debugger makes of a game's reports: any moment of the past, why things happened, and recordings. */
@NullMarked
package dev.wits.protocol.history;

import org.jspecify.annotations.NullMarked;
