/** The built-in game, as its launcher sees it. This is the module's only public package. */
@NullMarked
package dev.wits.sandbox;

import org.jspecify.annotations.NullMarked;
