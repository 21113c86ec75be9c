/** Saves, restores and reloads. */
@NullMarked
package dev.wits.runtime.engine.save;

import org.jspecify.annotations.NullMarked;
