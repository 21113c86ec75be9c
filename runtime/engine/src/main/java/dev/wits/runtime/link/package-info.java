/** Turns a checked project into programs: names become slots, and calls are expanded. */
@NullMarked
package dev.wits.runtime.link;

import org.jspecify.annotations.NullMarked;
