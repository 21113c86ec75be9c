package dev.wits.debug.survey;

import dev.wits.debug.watch.ReportSink;
import dev.wits.debug.watch.SourceMap;
import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.MachineParts;
import dev.wits.protocol.message.NodeUsage;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Suspect;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LinkedBehavior;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.NodeObserver;
import dev.wits.runtime.engine.observe.SimulationObserver;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches every agent, and reports its totals about once a second. A reload starts it afresh. */
public final class Survey implements NodeObserver, SimulationObserver {
    private static final long GAP_NANOS = Duration.ofSeconds(1).toNanos();
    private static final int MOST_SUSPECTS = 100;

    private final LiveSimulation simulation;
    private final Supplier<SourceMap> sourceMap;
    private final ReportSink sink;
    private final Map<CompiledNode, Counts> counts = new LinkedHashMap<>();
    private final Map<LiveAgent, StallDetector> stalls = new HashMap<>();
    private final Map<LiveAgent, FlipDetector> flips = new HashMap<>();
    private final StandingWork standingWork;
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

        NodeUsage of(String node) {
            return new NodeUsage(node, starts, successes, failures, aborts, nanos);
        }
    }

    public Survey(LiveSimulation simulation, Supplier<SourceMap> sourceMap, ReportSink sink) {
        this.simulation = simulation;
        this.sourceMap = sourceMap;
        this.sink = sink;
        this.standingWork = new StandingWork(sourceMap);
    }

    /** Sends the totals so far. The game calls this as it stops, so the time from here to the next node is nobody's. */
    public void report() {
        List<LiveAgent> agents = simulation.liveAgents();
        stalls.keySet().removeIf(agent -> !agent.entity().exists());
        flips.keySet().removeIf(agent -> !agent.entity().exists());
        agents.stream().map(LiveAgent::program).filter(listed::add).forEach(this::list);
        List<NodeUsage> usage = counts.entrySet().stream()
                .map(entry -> entry.getValue().of(sourceMap.get().keyOf(entry.getKey())))
                .toList();
        List<Suspect> suspects = agents.stream()
                .filter(stalls::containsKey)
                .flatMap(agent -> Stream.concat(
                        stallsOf(agent).suspicions(), flipsOf(agent).suspicions(sourceMap.get())))
                .limit(MOST_SUSPECTS)
                .toList();
        sink.send(new Report.Survey(ticks, agents.size(), usage, suspects));
        reportedAt = System.nanoTime();
        chargedUpTo = 0;
    }

    /** Gives all that could run a count, so that what never has is listed too. */
    private void list(LinkedBehavior program) {
        for (Task task : program.possibleNodes()) {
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

    private Counts of(NodeSite site) {
        return counts.computeIfAbsent(site.node(), unused -> new Counts());
    }

    private StallDetector stallsOf(LiveAgent agent) {
        return stalls.computeIfAbsent(agent, unused -> new StallDetector(agent, sourceMap.get(), standingWork));
    }

    private FlipDetector flipsOf(LiveAgent agent) {
        return flips.computeIfAbsent(agent, FlipDetector::new);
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
        stallsOf(agent).ticking(node);
        charge();
        working.push(of(node.site()));
        return null;
    }

    @Override
    public void ticked(LiveAgent agent, Task node, Status status) {
        charge();
        working.poll();
        if (status == Status.RUNNING) {
            stallsOf(agent).ran(node);
            flipsOf(agent).ran(node);
        } else {
            stallsOf(agent).ended(node);
            of(node.site()).successes += status == Status.SUCCESS ? 1 : 0;
            of(node.site()).failures += status == Status.FAILURE ? 1 : 0;
        }
    }

    @Override
    public void aborted(LiveAgent agent, Task node) {
        of(node.site()).aborts++;
        stallsOf(agent).ended(node);
    }

    @Override
    public void suspended(LiveAgent agent, Task node) {
        stallsOf(agent).ended(node);
    }

    @Override
    public void entered(LiveAgent agent, NodeSite state, int index) {
        if (!SourceMap.isMachine(state)) {
            taking(agent, state);
        }
    }

    @Override
    public void taking(LiveAgent agent, NodeSite part) {
        of(part).starts++;
        if (!part.node().is(MachineParts.TRANSITION)) {
            flipsOf(agent).chose(part.node());
        }
    }

    @Override
    public void afterTick() {
        ticks++;
        if (System.nanoTime() - reportedAt >= GAP_NANOS && sink.hasCaughtUp()) {
            report();
        }
    }

    @Override
    public void reloaded(List<String> notes) {
        counts.clear();
        stalls.clear();
        flips.clear();
        standingWork.forget();
        listed.clear();
        ticks = 0;
    }
}
