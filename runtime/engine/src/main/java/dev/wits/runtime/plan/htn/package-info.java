/** The planner of hierarchical task networks. */
@NullMarked
package dev.wits.runtime.plan.htn;

import org.jspecify.annotations.NullMarked;
