/** Checks elements against the catalogue and the declarations, and turns them into typed nodes. */
@NullMarked
package dev.wits.schema.check;

import org.jspecify.annotations.NullMarked;
