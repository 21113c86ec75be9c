/** What a game ships: a bundle, and Java constants for the names in it. */
@NullMarked
package dev.wits.workspace.export;

import org.jspecify.annotations.NullMarked;
