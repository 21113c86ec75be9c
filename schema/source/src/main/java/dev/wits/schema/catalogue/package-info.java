/** The one description of each element of the format. Validation, the palette and the inspector come from it. */
@NullMarked
package dev.wits.schema.catalogue;

import org.jspecify.annotations.NullMarked;
