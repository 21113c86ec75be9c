/** What a game uses to run agents and to offer its own actions. Start at {@code dev.wits.Library}. */
@NullMarked
package dev.wits.runtime;

import org.jspecify.annotations.NullMarked;
