/** What the formats share: the elements to write, the problems, and the names and types that an import works out. */
@NullMarked
package dev.wits.importers.translation;

import org.jspecify.annotations.NullMarked;
