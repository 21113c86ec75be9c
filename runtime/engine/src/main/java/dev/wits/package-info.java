/** The runtime's front door: {@link dev.wits.Library}. */
@NullMarked
package dev.wits;

import org.jspecify.annotations.NullMarked;
