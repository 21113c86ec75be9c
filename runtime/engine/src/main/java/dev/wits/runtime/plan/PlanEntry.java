package dev.wits.runtime.plan;

import dev.wits.runtime.engine.Task;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One step of a plan.
 *
 * @param values those of the planner's own variables, which are the step's arguments
 */
public record PlanEntry(Task step, List<@Nullable Object> values, PlanPath descent) {}
