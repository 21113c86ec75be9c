package dev.wits.debug.session;

import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.runtime.engine.LiveSimulation;
import java.util.Objects;

/** One debugger's use of what the game offers. It keeps the debugger told how that stands, and undoes its hold at the end. */
final class OfferedControls {
    final WorldRequests world;

    private final GameHooks hooks;
    private final ScenarioEdits scenario;
    private final TouchLog log;
    private final ControlledBody controlled;
    private Report.Controls told = Report.Controls.NONE;
    private double speed = 1;

    OfferedControls(LiveSimulation simulation, GameHooks hooks, ScenarioEdits scenario, TouchLog log) {
        this.hooks = hooks;
        this.scenario = scenario;
        this.log = log;
        controlled = new ControlledBody(hooks, log);
        world = new WorldRequests(simulation, hooks, log, controlled);
    }

    /** Returns false if the request is of another kind. */
    boolean carryOut(Request request) {
        if (request instanceof Request.SetSpeed wanted) {
            setSpeed(wanted.speed());
        } else if (request instanceof Request.Restart) {
            restart();
        } else if (!world.answer(request)) {
            return false;
        }
        if (!Objects.equals(controlled.id(), told.controlled())) {
            tell();
        }
        return true;
    }

    private void setSpeed(double wanted) {
        if (hooks.speed == null) {
            log.connection().complain("This game does not let a debugger set its speed.");
        } else if (!(wanted >= Request.SetSpeed.SLOWEST && wanted <= Request.SetSpeed.FASTEST)) {
            log.connection().complain("The speed must be from 0.1 to 1000000.");
        } else {
            speed = wanted;
            hooks.speed.accept(wanted);
        }
    }

    private void restart() {
        if (hooks.restart == null) {
            log.connection().complain("This game does not let a debugger restart it.");
        } else {
            hooks.restart.run();
            log.connection().dismiss("The game is starting over.");
        }
    }

    /** Returns whether the debugger has asked for more than real time, and so would rather slow the game than miss a tick. */
    boolean isHurried() {
        return speed > 1;
    }

    void beforeTick() {
        if (controlled.beforeTick()) {
            tell();
        }
    }

    void reloaded() {
        scenario.follow(change -> log.add(Report.Touched.Kind.SCENARIO, null, change));
        scenario.needsRestart().forEach(lack -> log.connection().complain(lack + " That needs a restart."));
        tell();
    }

    /** Tells the debugger what is on offer, unless it knows. */
    void tell() {
        Report.Controls latest = new Report.Controls(
                hooks.offers(), hooks.kinds.get(), hooks.settable(), controlled.id(), scenario.needsRestart());
        if (!latest.equals(told)) {
            told = latest;
            log.connection().send(latest);
        }
    }

    void end() {
        if (speed != 1) {
            setSpeed(1);
        }
        controlled.release();
    }
}
