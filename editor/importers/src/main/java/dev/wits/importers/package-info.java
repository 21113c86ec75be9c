/** Translates other tools' files into behaviour files. It only reads them: nothing in them is ever run. */
@NullMarked
package dev.wits.importers;

import org.jspecify.annotations.NullMarked;
