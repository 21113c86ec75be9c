package dev.wits.debug.session;

import dev.wits.debug.net.Connection;
import dev.wits.debug.watch.Reporter;
import dev.wits.debug.watch.SourceMap;
import dev.wits.debug.watch.TickStack;
import dev.wits.debug.watch.ValueText;
import dev.wits.program.CompiledNode;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.protocol.NodeIndex;
import dev.wits.protocol.message.BreakpointSpec;
import dev.wits.protocol.message.BreakpointSpec.On;
import dev.wits.protocol.message.ForcedNode;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.StopReason;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.NodeSite;
import dev.wits.runtime.engine.Task;
import dev.wits.runtime.engine.observe.DataObserver;
import dev.wits.runtime.engine.observe.NodeObserver;
import dev.wits.runtime.engine.observe.ScoringObserver;
import dev.wits.runtime.engine.observe.SimulationObserver;
import dev.wits.runtime.engine.state.LinkedVariable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides where the game stops inside a tick, and which nodes give a forced result. */
final class StopController implements DataObserver, NodeObserver, ScoringObserver, SimulationObserver {
    private final LiveSimulation simulation;
    private final Reporter reporter;
    private final Connection connection;
    private final Consumer<Stop> stop;
    private final PlacedBreakpoints breakpoints;
    private final TickStack stack = new TickStack();
    private List<ForcedNode> forced = List.of();
    private Map<CompiledNode, List<ForcedNode>> forcedAt = Map.of();
    private boolean stepping;
    private boolean muted;

    StopController(LiveSimulation simulation, Reporter reporter, Connection connection, Consumer<Stop> stop) {
        this.simulation = simulation;
        this.reporter = reporter;
        this.connection = connection;
        this.stop = stop;
        this.breakpoints = new PlacedBreakpoints(connection::complain);
    }

    void setBreakpoints(List<BreakpointSpec> wanted) {
        breakpoints.set(wanted, reporter.sourceMap());
        simulation.observers().refresh();
    }

    void setForced(List<ForcedNode> wanted) {
        forced = wanted;
        forcedAt = new HashMap<>();
        for (ForcedNode each : wanted) {
            List<CompiledNode> places = reporter.sourceMap().find(each.node());
            places.forEach(node ->
                    forcedAt.computeIfAbsent(node, unused -> new ArrayList<>()).add(each));
            if (places.isEmpty()) {
                connection.complain("The game has no node " + each.node() + ", so its result cannot be forced.");
            }
        }
        simulation.observers().refresh();
    }

    /** Makes the next thing that the followed agent starts a stop, or not. */
    void step(boolean wanted) {
        stepping = wanted;
    }

    /** What the debugger itself does must not stop the game again. Returns how it was. */
    boolean mute(boolean wanted) {
        boolean before = muted;
        muted = wanted;
        return before;
    }

    @Override
    public boolean watches(LiveAgent agent) {
        return !forced.isEmpty() || agent.equals(reporter.followed()) || breakpoints.concern(agent);
    }

    @Override
    public void reloaded(List<String> notes) {
        breakpoints.place(reporter.sourceMap());
        setForced(forced);
    }

    @Override
    public void afterTick() {
        stack.clear();
    }

    @Override
    public void starting(LiveAgent agent, Task node) {
        reach(agent, node.site(), On.START, "is about to start");
    }

    @Override
    public @Nullable Status ticking(LiveAgent agent, Task node) {
        stack.enter(node);
        for (ForcedNode each : forcedAt.getOrDefault(node.site().node(), List.of())) {
            if (connection.isOpen() && (each.agent() == null || each.agent().equals(agent.name()))) {
                reporter.watches().forced(agent, node);
                return Status.of(each.success());
            }
        }
        return null;
    }

    @Override
    public void ticked(LiveAgent agent, Task node, Status status) {
        stack.leave(node);
        if (status == Status.SUCCESS) {
            reach(agent, node.site(), On.SUCCESS, "has succeeded");
        } else if (status == Status.FAILURE) {
            reach(agent, node.site(), On.FAILURE, "has failed");
        }
    }

    @Override
    public void refused(LiveAgent agent, Task node) {
        reach(agent, node.site(), On.FAILURE, "has been held back by its guard");
    }

    @Override
    public void aborted(LiveAgent agent, Task node) {
        reach(agent, node.site(), On.ABORT, "has been aborted");
    }

    @Override
    public void entered(LiveAgent agent, NodeSite state, int index) {
        if (!SourceMap.isMachine(state)) {
            reach(agent, state, On.START, "is being entered");
        }
    }

    @Override
    public void left(LiveAgent agent, NodeSite part) {
        if (!SourceMap.isMachine(part)) {
            reach(agent, part, On.END, "has ended");
        }
    }

    @Override
    public void taking(LiveAgent agent, NodeSite part) {
        reach(agent, part, On.START, "is about to be taken");
    }

    @Override
    public void gathering(LiveAgent agent, NodeSite picker) {
        reach(agent, picker, On.START, "is about to weigh its candidates");
    }

    @Override
    public void changed(LiveAgent agent, LinkedVariable variable) {
        Task writer = stack.innermost();
        NodeSite site = (writer == null ? agent.program().root() : writer).site();
        if (!muted && trips(breakpoints.on(variable, site).stream(), agent, site)) {
            String by = writer == null ? "The game" : name(site);
            String detail = by + " has changed " + variable.name() + " to " + ValueText.show(variable, agent) + ".";
            stop.accept(new Stop(StopReason.BREAKPOINT, agent, writer == null ? null : site, detail));
        }
    }

    @Override
    public boolean halt(LiveAgent agent, Task node) {
        if (muted || !connection.isOpen()) {
            return false;
        }
        reporter.follow(agent);
        if (node.site().node().is(TreeNodes.TRAP)) {
            String detail = "The trap has sprung. " + reporter.watches().whyFalse(agent, node);
            stop.accept(new Stop(StopReason.TRAP, agent, node.site(), detail));
        } else {
            stop.accept(new Stop(StopReason.BREAKPOINT_NODE, agent, node.site(), "The file asks to stop here."));
        }
        return true;
    }

    private void reach(LiveAgent agent, NodeSite site, On happening, String words) {
        if (muted) {
            return;
        }
        List<ActiveBreakpoint> here = breakpoints.at(site.node());
        boolean hit = !here.isEmpty()
                && trips(here.stream().filter(active -> active.wanted.appliesTo(happening)), agent, site);
        if (hit || (stepping && happening == On.START && agent.equals(reporter.followed()))) {
            stop.accept(new Stop(
                    hit ? StopReason.BREAKPOINT : StopReason.STEP, agent, site, name(site) + " " + words + "."));
        }
    }

    /** Each one counts its hit and logs, even when an earlier one stops. */
    private boolean trips(Stream<ActiveBreakpoint> candidates, LiveAgent agent, NodeSite site) {
        Consumer<String> log = message -> connection.sendNews(new Report.Log(
                simulation.ticks(),
                simulation.time(),
                agent.name(),
                message,
                reporter.sourceMap().keyOf(site.node())));
        return candidates
                .map(active -> active.trips(agent, site, reporter.sourceMap(), log))
                .toList()
                .contains(true);
    }

    private String name(NodeSite site) {
        return NodeIndex.title(reporter.sourceMap().elementOf(site.node()));
    }
}
