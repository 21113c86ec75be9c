/** The hooks through which debuggers, tests and traces watch a simulation. */
@NullMarked
package dev.wits.runtime.engine.observe;

import org.jspecify.annotations.NullMarked;
