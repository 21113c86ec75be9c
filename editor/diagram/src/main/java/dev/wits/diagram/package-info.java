/** Laid-out shapes and plain wording for any painter. Nothing here knows a screen. */
@NullMarked
package dev.wits.diagram;

import org.jspecify.annotations.NullMarked;
