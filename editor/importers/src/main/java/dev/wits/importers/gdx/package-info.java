/** Imports the text format of gdx-ai's behaviour trees. */
@NullMarked
package dev.wits.importers.gdx;

import org.jspecify.annotations.NullMarked;
