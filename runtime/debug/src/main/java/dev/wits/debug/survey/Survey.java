package dev.wits.debug.survey;

import dev.wits.debug.watch.Atlas;
import dev.wits.debug.watch.Audience;
import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Suspect;
import dev.wits.protocol.message.Tally;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.NodeObserver;
import dev.wits.runtime.engine.SimulationObserver;
import dev.wits.runtime.engine.Site;
import dev.wits.runtime.engine.Task;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Watches every agent, and reports its totals about once a second. A reload starts it afresh. */
public final class Survey implements NodeObserver, SimulationObserver {
    private static final long GAP_NANOS = Duration.ofSeconds(1).toNanos();
    private static final int MOST_SUSPECTS = 100;

    private final LiveSimulation simulation;
    private final Supplier<Atlas> atlas;
    private final Audience audience;
    private final Map<CompiledNode, Counts> counts = new LinkedHashMap<>();
    private final Map<LiveAgent, Habits> habits = new HashMap<>();
    private final Set<LinkedBehavior> listed = new HashSet<>();

    /** The nodes in the middle of a tick. Time is charged to the innermost. */
    private final Deque<Counts> working = new ArrayDeque<>();

    private long chargedUpTo;
    private long ticks;
    private long reportedAt = System.nanoTime();

    private static final class Counts {
        long starts;
        long successes;
        long failures;
        long aborts;
        long nanos;
    }

    public Survey(LiveSimulation simulation, Supplier<Atlas> atlas, Audience audience) {
        this.simulation = simulation;
        this.atlas = atlas;
        this.audience = audience;
    }

    /** Sends the totals so far. The game calls this as it stops, so the time from here to the next node is nobody's. */
    public void report() {
        List<LiveAgent> agents = simulation.liveAgents();
        habits.keySet().removeIf(agent -> !agent.entity().exists());
        agents.stream().map(LiveAgent::program).filter(listed::add).forEach(this::list);
        List<Tally> tallies = counts.entrySet().stream()
                .map(entry -> tally(entry.getKey(), entry.getValue()))
                .toList();
        List<Suspect> suspects = agents.stream()
                .filter(habits::containsKey)
                .flatMap(agent -> habitsOf(agent).suspicions(atlas.get()))
                .limit(MOST_SUSPECTS)
                .toList();
        audience.send(new Report.Survey(ticks, agents.size(), tallies, suspects));
        reportedAt = System.nanoTime();
        chargedUpTo = 0;
    }

    /** Gives all that could run a count, so that what never has is listed too. */
    private void list(LinkedBehavior program) {
        for (Task task : program.nodes()) {
            of(task.site());
            listParts(task.site().node());
        }
    }

    private void listParts(CompiledNode owner) {
        for (CompiledNode part : owner.parts()) {
            if (part.type().has(Trait.COUNTED)) {
                counts.computeIfAbsent(part, unused -> new Counts());
                listParts(part);
            }
        }
    }

    private Tally tally(CompiledNode element, Counts count) {
        return new Tally(
                atlas.get().keyOf(element), count.starts, count.successes, count.failures, count.aborts, count.nanos);
    }

    private Counts of(Site site) {
        return counts.computeIfAbsent(site.node(), unused -> new Counts());
    }

    private Habits habitsOf(LiveAgent agent) {
        return habits.computeIfAbsent(agent, Habits::new);
    }

    private void charge() {
        long now = System.nanoTime();
        if (!working.isEmpty() && chargedUpTo != 0) {
            working.element().nanos += now - chargedUpTo;
        }
        chargedUpTo = now;
    }

    @Override
    public void starting(LiveAgent agent, Task node) {
        of(node.site()).starts++;
    }

    @Override
    public @Nullable Status ticking(LiveAgent agent, Task node) {
        charge();
        working.push(of(node.site()));
        return null;
    }

    @Override
    public void ticked(LiveAgent agent, Task node, Status status) {
        charge();
        working.poll();
        if (status == Status.RUNNING) {
            habitsOf(agent).ran(node.site().node());
        } else {
            habitsOf(agent).ended(node.site().node());
            of(node.site()).successes += status == Status.SUCCESS ? 1 : 0;
            of(node.site()).failures += status == Status.FAILURE ? 1 : 0;
        }
    }

    @Override
    public void aborted(LiveAgent agent, Task node) {
        of(node.site()).aborts++;
        habitsOf(agent).ended(node.site().node());
    }

    @Override
    public void entered(LiveAgent agent, Site state, int index) {
        if (!Atlas.isMachine(state)) {
            taking(agent, state);
        }
    }

    @Override
    public void taking(LiveAgent agent, Site part) {
        of(part).starts++;
        if (!part.node().is(MachineParts.TRANSITION)) {
            habitsOf(agent).chose(part.node());
        }
    }

    @Override
    public void afterTick() {
        ticks++;
        if (System.nanoTime() - reportedAt >= GAP_NANOS && audience.hasCaughtUp()) {
            report();
        }
    }

    @Override
    public void reloaded(List<String> notes) {
        counts.clear();
        habits.clear();
        listed.clear();
        ticks = 0;
    }
}
