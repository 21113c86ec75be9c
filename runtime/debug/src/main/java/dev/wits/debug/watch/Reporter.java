package dev.wits.debug.watch;

import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.WorldDrawing;
import dev.wits.runtime.Fault;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.observe.SimulationObserver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a sink what a simulation does: a frame for each tick, the log, faults and reloads. */
public final class Reporter implements SimulationObserver {
    private final LiveSimulation simulation;
    private final ReportSink sink;
    private final WatchedAgents roster;
    private final WorldDrawer drawer;
    private final AgentWatches watches;
    private boolean sourcesSent;

    private Reporter(LiveSimulation simulation, ReportSink sink, int watchedInACrowd) {
        this.simulation = simulation;
        this.sink = sink;
        this.roster = new WatchedAgents(simulation, watchedInACrowd);
        this.drawer = new WorldDrawer(simulation, sink);
        this.watches = new AgentWatches(roster, SourceMap.of(simulation.programs()));
        simulation.observers().add(watches);
        simulation.observers().add(watches.tapes);
        simulation.observers().add(this);
        roster.update();
    }

    /** Starts reporting to a debugger, which in a crowd pays only for the agent that it follows. */
    public static Reporter toDebugger(LiveSimulation simulation, ReportSink sink) {
        return new Reporter(simulation, sink, 0);
    }

    /** Starts reporting to a recording, which in a crowd has the first agents. */
    public static Reporter toRecording(LiveSimulation simulation, ReportSink sink) {
        return new Reporter(simulation, sink, WatchedAgents.SMALL_CAST);
    }

    public void stop() {
        simulation.observers().remove(watches);
        simulation.observers().remove(watches.tapes);
        simulation.observers().remove(this);
    }

    public AgentWatches watches() {
        return watches;
    }

    public SourceMap sourceMap() {
        return watches.sourceMap();
    }

    public @Nullable LiveAgent followed() {
        return roster.followed();
    }

    public void follow(LiveAgent agent) {
        roster.follow(agent);
    }

    /** Sends a frame with everything up to date, whatever that costs. */
    public void sendFrame() {
        send(true);
    }

    @Override
    public boolean watches(LiveAgent agent) {
        return false;
    }

    @Override
    public void beforeTick() {
        if (!roster.isCrowd()) {
            roster.update();
        }
    }

    @Override
    public void afterTick() {
        if (sink.hasCaughtUp()) {
            send(drawer.isDue());
        }
    }

    @Override
    public void reloaded(List<String> notes) {
        watches.startOver(SourceMap.of(simulation.programs()));
        sourcesSent = false;
        sink.send(new Report.Reloaded(simulation.ticks(), true, notes));
    }

    @Override
    public void logged(LiveAgent agent, String message) {
        sink.sendNews(new Report.Log(simulation.ticks(), simulation.time(), agent.name(), message));
    }

    @Override
    public void faulted(Fault fault) {
        sink.sendNews(
                new Report.Fault(simulation.ticks(), fault.file(), fault.line(), fault.column(), fault.message()));
    }

    private void send(boolean withWorld) {
        if (!sourcesSent) {
            sourcesSent = true;
            sink.send(sourceMap().sources());
        }
        if (withWorld || !roster.isCrowd()) {
            roster.update();
            roster.news().ifPresent(agents -> sink.send(new Report.Agents(agents)));
        }
        LiveAgent followed = roster.followed();
        Long id = followed == null ? null : followed.entity().id();
        WorldDrawing world = withWorld ? drawer.draw(roster.isCrowd()) : null;
        sink.send(new Report.Frame(simulation.ticks(), simulation.time(), id, world, watches.news()));
    }
}
