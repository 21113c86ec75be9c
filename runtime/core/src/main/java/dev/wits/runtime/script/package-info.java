/** The seam to a scripting language. The runtime has none of its own, and looks for one only if a file has a script. */
@NullMarked
package dev.wits.runtime.script;

import org.jspecify.annotations.NullMarked;
