package dev.wits.runtime.plan.goap;

import dev.wits.runtime.engine.state.LinkedVariable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The steps that can help towards a goal, found by working back from it. Leaving any other step out of a plan gives
 * one that still works and costs no more.
 */
final class UsefulSteps {
    private final Set<VariableShift> wanted = new HashSet<>();
    private final Set<LinkedVariable> read = new HashSet<>();
    private final Set<GoapStep> steps = new HashSet<>();
    private boolean opaque;

    UsefulSteps(Goal goal, List<GoapStep> candidates) {
        goal.clauses.forEach(clause -> want(clause.needs()));
        int known = -1;
        while (known != wanted.size()) {
            known = wanted.size();
            candidates.forEach(this::consider);
        }
    }

    private void consider(GoapStep step) {
        if (VariableShift.overlap(wanted, step.shifts)) {
            steps.add(step);
            step.needs.forEach(this::want);
            for (StepEffect effect : step.foreseen) {
                if (VariableShift.overlap(
                        wanted, effect.shifts().iterator().next().eitherWay())) {
                    want(effect.needs());
                }
            }
        }
    }

    private void want(NeededShifts needs) {
        wanted.addAll(needs.shifts());
        needs.shifts().forEach(shift -> read.add(shift.variable()));
        opaque |= needs.isOpaque();
    }

    boolean includes(GoapStep step) {
        return steps.contains(step);
    }

    /** Tells whether two states that differ only in this variable can differ in their plans. */
    boolean matters(LinkedVariable variable) {
        return read.contains(variable);
    }

    /** Tells whether other steps and variables may matter too, in ways that the file does not show. */
    boolean isOpaque() {
        return opaque;
    }
}
