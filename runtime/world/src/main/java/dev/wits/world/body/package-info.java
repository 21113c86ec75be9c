/** What the kit needs to know of a game's objects. This package is public API. */
@NullMarked
package dev.wits.world.body;

import org.jspecify.annotations.NullMarked;
