/** Imports the JSON of the behavior3 editor. */
@NullMarked
package dev.wits.importers.behavior3;

import org.jspecify.annotations.NullMarked;
