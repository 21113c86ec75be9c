/** The HTN and GOAP planners, and facts. */
@NullMarked
package dev.wits.runtime.plan;

import org.jspecify.annotations.NullMarked;
