/** Compiles behaviour files for the engine, and leads from a running program back to them. */
@NullMarked
package dev.wits.runtime.source;

import org.jspecify.annotations.NullMarked;
