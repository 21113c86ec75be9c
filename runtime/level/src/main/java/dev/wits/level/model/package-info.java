/** What a level holds, whichever format it came in. */
@NullMarked
package dev.wits.level.model;

import org.jspecify.annotations.NullMarked;
