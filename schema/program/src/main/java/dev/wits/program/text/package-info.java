/** What every reader of files shares: the limits on their size, and suggestions for misspelt names. */
@NullMarked
package dev.wits.program.text;

import org.jspecify.annotations.NullMarked;
