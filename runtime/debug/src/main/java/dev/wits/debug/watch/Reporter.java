package dev.wits.debug.watch;

import dev.wits.protocol.message.Report;
import dev.wits.runtime.Fault;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.SimulationObserver;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells an audience what a simulation does: a frame for each tick, the log, faults and reloads. */
public final class Reporter implements SimulationObserver {
    private final LiveSimulation simulation;
    private final Audience audience;
    private final Roster roster;
    private final Easel easel;
    private final Watches watches;
    private boolean sourcesSent;

    private Reporter(LiveSimulation simulation, Audience audience, int watchedInACrowd) {
        this.simulation = simulation;
        this.audience = audience;
        this.roster = new Roster(simulation, watchedInACrowd);
        this.easel = new Easel(simulation, audience);
        this.watches = new Watches(roster, new Atlas(simulation.programs()));
        simulation.observers().add(watches);
        simulation.observers().add(watches.tapes);
        simulation.observers().add(this);
        roster.update();
    }

    /** Starts reporting to a debugger, which in a crowd pays only for the agent that it follows. */
    public static Reporter toDebugger(LiveSimulation simulation, Audience audience) {
        return new Reporter(simulation, audience, 0);
    }

    /** Starts reporting to a recording, which in a crowd has the first agents. */
    public static Reporter toRecording(LiveSimulation simulation, Audience audience) {
        return new Reporter(simulation, audience, Roster.SMALL_CAST);
    }

    public void stop() {
        simulation.observers().remove(watches);
        simulation.observers().remove(watches.tapes);
        simulation.observers().remove(this);
    }

    public Watches watches() {
        return watches;
    }

    public Atlas atlas() {
        return watches.atlas();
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
        if (audience.hasCaughtUp()) {
            send(easel.isDue());
        }
    }

    @Override
    public void reloaded(List<String> notes) {
        watches.startOver(new Atlas(simulation.programs()));
        sourcesSent = false;
        audience.send(new Report.Reloaded(simulation.ticks(), true, notes));
    }

    @Override
    public void logged(LiveAgent agent, String message) {
        audience.sendNews(new Report.Log(simulation.ticks(), simulation.time(), agent.name(), message));
    }

    @Override
    public void faulted(Fault fault) {
        audience.sendNews(
                new Report.Fault(simulation.ticks(), fault.file(), fault.line(), fault.column(), fault.message()));
    }

    private void send(boolean withWorld) {
        if (!sourcesSent) {
            sourcesSent = true;
            audience.send(atlas().sources());
        }
        if (withWorld || !roster.isCrowd()) {
            roster.update();
            roster.news().ifPresent(agents -> audience.send(new Report.Agents(agents)));
        }
        LiveAgent followed = roster.followed();
        audience.send(new Report.Frame(
                simulation.ticks(),
                simulation.time(),
                followed == null ? null : followed.entity().id(),
                withWorld ? easel.draw(roster.isCrowd()) : null,
                watches.news()));
    }
}
