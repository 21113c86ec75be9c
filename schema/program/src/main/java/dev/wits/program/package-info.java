/** The compiled form: what the compiler makes of a project, and all that an engine needs to run it. */
@NullMarked
package dev.wits.program;

import org.jspecify.annotations.NullMarked;
