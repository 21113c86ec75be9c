package dev.wits.runtime.plan.goap;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.observe.Rejection;
import dev.wits.runtime.plan.Planner;
import dev.wits.runtime.plan.Search;
import dev.wits.runtime.plan.SearchContext;
import dev.wits.runtime.plan.SearchReader;
import dev.wits.runtime.plan.StepArguments;
import dev.wits.runtime.tree.NodeContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Goal-oriented action planning. */
public final class Goap extends Planner {
    private final List<Goal> goals = new ArrayList<>();
    private final List<GoapStep> steps = new ArrayList<>();

    private record Wish(Goal goal, double relevance) {}

    public Goap(NodeContext node) {
        super(node, StepArguments.NONE);
        for (Task child : children) {
            known.add(child);
            if (child instanceof Goal goal) {
                goals.add(goal);
            } else if (child instanceof GoapStep step) {
                steps.add(step);
                step.foreseen.forEach(effect -> imaginable.add(effect.variable()));
            }
        }
    }

    @Override
    public Search beginSearch(SearchContext context) {
        context.worked(goals.size());
        return new GoalChoice(context, steps, wanted(context.agent));
    }

    @Override
    public Search restoreSearch(SearchContext context, SearchReader saved) {
        return new GoalChoice(context, steps, saved);
    }

    /** Returns the goals that count and are not met, most relevant first. */
    private List<Goal> wanted(LiveAgent agent) {
        List<Wish> wishes = new ArrayList<>();
        for (Goal goal : goals) {
            if (!goal.guardsHold(agent)) {
                Notify.rejected(agent, goal, goal, Rejection.GUARD);
                continue;
            }
            double relevance = goal.relevance(agent);
            if (relevance > 0 && goal.unmet(agent) > 0) {
                wishes.add(new Wish(goal, relevance));
            } else {
                Notify.rejected(agent, goal, goal, relevance > 0 ? Rejection.MET : Rejection.IRRELEVANT);
            }
        }
        wishes.sort(Comparator.comparingDouble(Wish::relevance).reversed());
        return wishes.stream().map(Wish::goal).toList();
    }
}
