/** Turns a game's annotated methods, records and fields into types. All reflection happens here, while they are added. */
@NullMarked
package dev.wits.runtime.game.annotated;

import org.jspecify.annotations.NullMarked;
