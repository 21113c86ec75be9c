/** Places in source text, and the wording of what is wrong there. */
@NullMarked
package dev.wits.schema.text;

import org.jspecify.annotations.NullMarked;
