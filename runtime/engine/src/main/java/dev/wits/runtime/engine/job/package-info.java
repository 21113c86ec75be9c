/** Jobs, the behaviours that an expression chooses at a {@code Run}, and how they take turns in an agent's memory. */
@NullMarked
package dev.wits.runtime.engine.job;

import org.jspecify.annotations.NullMarked;
