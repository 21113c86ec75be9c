/** The goal-oriented action planner. */
@NullMarked
package dev.wits.runtime.plan.goap;

import org.jspecify.annotations.NullMarked;
