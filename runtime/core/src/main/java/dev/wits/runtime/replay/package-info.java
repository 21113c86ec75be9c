/** What the debugger and the test kit share, to keep a stretch of play as a test and to play it again. */
@NullMarked
package dev.wits.runtime.replay;

import org.jspecify.annotations.NullMarked;
