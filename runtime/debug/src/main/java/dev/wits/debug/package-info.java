/** What a game calls to let the editor attach. Start at {@link dev.wits.debug.DebugServer}. */
@NullMarked
package dev.wits.debug;

import org.jspecify.annotations.NullMarked;
