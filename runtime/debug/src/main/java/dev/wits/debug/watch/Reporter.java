package dev.wits.debug.watch;

import dev.wits.protocol.history.FileComparison;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.WorldDrawing;
import dev.wits.runtime.Fault;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.observe.SimulationObserver;
import dev.wits.schema.xml.Document;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Tells a sink what a simulation does: a frame for each tick, the log, faults and reloads. */
public final class Reporter implements SimulationObserver {
    private static final String TOO_MANY = String.format(
            Locale.ROOT,
            "There are more than %,d agents. One that has no history yet gets one from when you follow it.",
            WatchedAgents.MOST_WATCHED);

    private final LiveSimulation simulation;
    private final ReportSink sink;
    private final WatchedAgents roster;
    private final WorldDrawer drawer;
    private final AgentWatches watches;
    private boolean sourcesSent;
    private boolean hasToldOfTooMany;

    private Reporter(LiveSimulation simulation, ReportSink sink, int watchedAmongTooMany) {
        this.simulation = simulation;
        this.sink = sink;
        this.roster = new WatchedAgents(simulation, watchedAmongTooMany);
        this.drawer = new WorldDrawer(simulation, sink);
        this.watches = new AgentWatches(roster, SourceMap.of(simulation.programs()));
        simulation.observers().add(watches);
        simulation.observers().add(watches.tapes);
        simulation.observers().add(this);
        roster.update();
    }

    /** Starts reporting to a debugger, which among too many agents pays only for those that it follows. */
    public static Reporter toDebugger(LiveSimulation simulation, ReportSink sink) {
        return new Reporter(simulation, sink, 0);
    }

    /** Starts reporting to a recording, which among too many agents has the first few. */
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
        if (!roster.areTooMany()) {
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
        List<Document> before = sourceMap().compilation().project().files();
        watches.startOver(SourceMap.of(simulation.programs()));
        sourcesSent = false;
        boolean same = FileComparison.sameBehaviour(
                before, sourceMap().compilation().project().files());
        sink.send(new Report.Reloaded(simulation.ticks(), true, notes, same));
    }

    @Override
    public void logged(LiveAgent agent, String message) {
        sink.sendNews(new Report.Log(
                simulation.ticks(), simulation.time(), agent.name(), message, watches.nodeAtWork(agent)));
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

        if (withWorld || !roster.areTooMany()) {
            roster.update();
            roster.news().ifPresent(agents -> sink.send(new Report.Agents(agents)));
        }
        if (roster.areTooMany() && !hasToldOfTooMany) {
            hasToldOfTooMany = true;
            sink.sendNews(new Report.Trouble(TOO_MANY, false));
        }
        LiveAgent followed = roster.followed();
        Long id = followed == null ? null : followed.entity().id();
        drawer.follow(followed);
        WorldDrawing world = withWorld ? drawer.draw(roster.isCrowd()) : null;
        sink.send(new Report.Frame(simulation.ticks(), simulation.time(), id, world, watches.news()));
    }
}
