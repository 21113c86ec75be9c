package dev.wits.runtime.plan;

import dev.wits.runtime.Ending;
import dev.wits.runtime.FaultException;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.Notify;
import dev.wits.runtime.engine.observe.PlannerView;
import dev.wits.runtime.engine.observe.Rejection;
import dev.wits.runtime.engine.save.StateAllocator;
import dev.wits.runtime.engine.state.LinkedVariable;
import dev.wits.runtime.engine.state.Value;
import dev.wits.runtime.tree.NodeContext;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What both planners do with a plan: carry it out, look at it again now and then, and find another if a step fails. */
public abstract class Planner extends Task implements PlannerView {
    /** It gives up once so many steps have failed, each within the rest of the one before. */
    private static final int MOST_FAILURES = 16;

    /** Every step and part that its plans can name. */
    public final List<Task> known = new ArrayList<>();

    /** Every variable that a search can imagine a change of. */
    public final List<LinkedVariable> imaginable = new ArrayList<>();

    public final StepArguments arguments;

    public final int budget;
    public final FaultException overBudget;

    private final @Nullable Value interval;
    private final Value rest;
    private final PlanStore plan;
    private final PlanStore failed;

    /** The latest entry of each step that takes arguments and may hold suspended work. It outlasts the plan. */
    private final PlanStore resumable;

    private final int position;
    private final int plannedAt;
    private final int failedAt;
    private final PausedSearch paused;

    /** What a search comes to. */
    public enum Verdict {
        FOUND,
        KEEP,
        NONE,
        /** It has had its share of the frame, and goes on in the agent's next turn. */
        PAUSED
    }

    public Planner(NodeContext node, StepArguments arguments) {
        super(node.basis());
        this.arguments = arguments;
        budget = (int) node.source().number("Budget");
        overBudget = new FaultException(
                "the search tried " + budget
                        + " things, which is its Budget, and found no plan; look for a method that calls itself or an effect that never ends, and else raise that");
        interval = node.optionalValue("Replan");
        rest = node.value("Rest");
        StateAllocator allocator = node.allocator();
        plan = new PlanStore("plan", allocator, known);
        failed = new PlanStore("failed", allocator, known);
        resumable = new PlanStore("resumable", allocator, known);
        position = allocator.count("position");
        plannedAt = allocator.time("planned");
        failedAt = allocator.time("failed at");
        allocator.keep("arguments", agent -> arguments.declarations(), (agent, saved) -> {
            boolean same = arguments.declarations().equals(saved);
            if (!same) {
                plan.put(agent, List.of());
                failed.put(agent, List.of());
                resumable.put(agent, List.of());
            }
            return same;
        });
        paused = new PausedSearch(this, allocator);
        imaginable.addAll(arguments.linked());
    }

    public abstract Search beginSearch(SearchContext context);

    public abstract Search restoreSearch(SearchContext context, SearchReader saved);

    @Override
    protected final void start(LiveAgent agent) {
        plan.put(agent, List.of());
        failed.put(agent, List.of());
        agent.ints[position] = 0;
        paused.drop(agent);
    }

    @Override
    public final boolean fits(LiveAgent agent) {
        return agent.ints[position] >= 0
                && agent.ints[position] <= plan.of(agent).size();
    }

    @Override
    protected final Status run(LiveAgent agent) {
        boolean due = current(agent) == null
                || paused.of(agent) != null
                || (interval != null && agent.now() - agent.longs[plannedAt] >= interval.micros(agent));
        if (due && !replan(agent)) {
            return Status.FAILURE;
        }
        for (PlanEntry entry = current(agent); entry != null; entry = current(agent)) {
            Status status = entry.step().tick(agent);
            if (status == Status.RUNNING) {
                return status;
            }
            // A search that began before the step ended has set out from where the agent no longer is.
            paused.drop(agent);
            if (status == Status.SUCCESS) {
                agent.ints[position]++;
                moveOn(agent, entry, entry);
            } else if (!recover(agent, entry)) {
                return Status.FAILURE;
            }
        }
        return paused.of(agent) == null ? Status.SUCCESS : Status.RUNNING;
    }

    @Override
    protected final void stop(LiveAgent agent, Ending ending) {
        paused.drop(agent);
        PlanEntry entry = current(agent);
        if (entry != null) {
            entry.step().abort(agent);
            announce(agent, entry, null);
        }
    }

    /** A search would go on from a world that is no longer there. */
    @Override
    protected final void release(LiveAgent agent) {
        paused.drop(agent);
    }

    @Override
    protected final void postpone(LiveAgent agent, long micros) {
        agent.longs[plannedAt] += micros;
        agent.longs[failedAt] += micros;
    }

    @Override
    public final List<NodeSite> activeParts(LiveAgent agent) {
        return partsOf(current(agent)).stream().map(Task::site).toList();
    }

    @Override
    public final List<Line> outline(LiveAgent agent) {
        return PlanOutline.of(
                plan.of(agent), agent.ints[position], isRunning(agent), entry -> arguments.show(entry, agent));
    }

    private @Nullable PlanEntry current(LiveAgent agent) {
        List<PlanEntry> entries = plan.of(agent);
        return agent.ints[position] < entries.size() ? entries.get(agent.ints[position]) : null;
    }

    /** Plans again without a step that has failed, and returns whether there is a plan, or may yet be. */
    private boolean recover(LiveAgent agent, PlanEntry entry) {
        List<PlanEntry> all =
                Stream.concat(failedLately(agent).stream(), Stream.of(entry)).toList();
        failed.put(agent, all);
        agent.longs[failedAt] = agent.now();
        adopt(agent, List.of());
        if (all.size() == MOST_FAILURES) {
            Notify.rejected(agent, this, this, Rejection.TOO_MANY_FAILURES);
            return false;
        }
        return replan(agent);
    }

    private List<PlanEntry> failedLately(LiveAgent agent) {
        return agent.now() - agent.longs[failedAt] <= rest.micros(agent) ? failed.of(agent) : List.of();
    }

    private boolean replan(LiveAgent agent) {
        PausedSearch.Held held = paused.of(agent);
        SearchContext context = held != null
                ? held.context()
                : contextOf(agent, !failedLately(agent).isEmpty());
        Notify.planning(agent, this, held != null);
        Verdict verdict = advance(context, held);
        if (verdict == Verdict.PAUSED) {
            if (current(agent) == null) {
                Notify.rejected(agent, this, this, Rejection.PAUSED);
            }
            return true;
        }
        agent.longs[plannedAt] = agent.now();
        if (verdict == Verdict.NONE) {
            adopt(agent, List.of());
        } else if (verdict == Verdict.FOUND) {
            adopt(agent, context.plan);
        }
        return verdict != Verdict.NONE;
    }

    final SearchContext contextOf(LiveAgent agent, boolean avoidsFailed) {
        List<PlanEntry> avoided = avoidsFailed ? failed.of(agent) : List.of();
        return new SearchContext(agent, this, plan.of(agent), agent.ints[position], avoided);
    }

    /** Begins a search or goes on with one, and leaves the variables as they really are. */
    private Verdict advance(SearchContext context, PausedSearch.@Nullable Held held) {
        LiveAgent agent = context.agent;
        paused.drop(agent);
        context.beginTurn();
        agent.simulation().imagining = true;
        try {
            if (held != null) {
                context.undoLog.redo(held.imagined());
            }
            Search search = held != null ? held.search() : beginSearch(context);
            Verdict verdict = search.advance();
            if (verdict == Verdict.PAUSED) {
                paused.put(agent, new PausedSearch.Held(context, search, context.undoLog.undoAll()));
            }
            return verdict;
        } finally {
            context.undoLog.undoTo(0);
            agent.simulation().imagining = false;
        }
    }

    /** A running step goes on if the new plan begins with it. */
    private void adopt(LiveAgent agent, List<PlanEntry> entries) {
        PlanEntry running = current(agent);
        boolean goesOn = running != null && !entries.isEmpty() && arguments.same(running, entries.get(0));
        if (running != null && !goesOn) {
            running.step().abort(agent);
        }
        plan.put(agent, entries);
        agent.ints[position] = 0;
        moveOn(agent, running, goesOn ? running : null);
    }

    private void moveOn(LiveAgent agent, @Nullable PlanEntry from, @Nullable PlanEntry lastGiven) {
        PlanEntry next = current(agent);
        if (next != null) {
            if (next.step().holdsResumable() && arguments.areTakenBy(next.step())) {
                endWorkForOtherArguments(agent, next);
            }
            arguments.give(agent, next, lastGiven);
        }
        announce(agent, from, next);
    }

    /** A step goes on with suspended work only if it has the arguments that it had then. */
    private void endWorkForOtherArguments(LiveAgent agent, PlanEntry next) {
        List<PlanEntry> latest = new ArrayList<>(List.of(next));
        for (PlanEntry earlier : resumable.of(agent)) {
            if (!earlier.step().equals(next.step())) {
                latest.add(earlier);
            } else if (!arguments.same(earlier, next)) {
                List<@Nullable Object> values = arguments.read(agent);
                arguments.pretend(agent, earlier.values());
                earlier.step().abortForGood(agent);
                arguments.pretend(agent, values);
            }
        }
        resumable.put(agent, latest);
    }

    /** Tells observers which parts the plan leaves, and which it enters. */
    private static void announce(LiveAgent agent, @Nullable PlanEntry from, @Nullable PlanEntry to) {
        if (agent.isWatched()) {
            partsOnlyIn(from, to).forEach(part -> Notify.left(agent, part.site()));
            partsOnlyIn(to, from).forEach(part -> Notify.taking(agent, part.site()));
        }
    }

    private static Set<Task> partsOnlyIn(@Nullable PlanEntry entry, @Nullable PlanEntry other) {
        Set<Task> parts = new LinkedHashSet<>(partsOf(entry));
        parts.removeAll(partsOf(other));
        return parts;
    }

    private static List<Task> partsOf(@Nullable PlanEntry entry) {
        return entry == null ? List.of() : entry.descent().parts();
    }
}
