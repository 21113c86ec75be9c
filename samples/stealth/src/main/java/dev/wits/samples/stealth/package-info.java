/** Night Shift: you are a thief in a depot, whose guards run on Wits. Start at {@link dev.wits.samples.stealth.Main}. */
@NullMarked
package dev.wits.samples.stealth;

import org.jspecify.annotations.NullMarked;
