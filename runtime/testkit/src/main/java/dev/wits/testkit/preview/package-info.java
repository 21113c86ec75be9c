/** Tries one utility selector, consideration or target in the real runtime, on inputs that a designer makes up, whatever state the rest of the project is in. */
@NullMarked
package dev.wits.testkit.preview;

import org.jspecify.annotations.NullMarked;
