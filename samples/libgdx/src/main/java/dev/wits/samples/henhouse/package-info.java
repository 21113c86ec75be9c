/** Henhouse: you are a fox, and the hens and dogs run on Wits. Start at {@link dev.wits.samples.henhouse.Main}. */
@NullMarked
package dev.wits.samples.henhouse;

import org.jspecify.annotations.NullMarked;
