/** Values, and the memory in which agents, teams and the world keep them. */
@NullMarked
package dev.wits.runtime.engine.state;

import org.jspecify.annotations.NullMarked;
