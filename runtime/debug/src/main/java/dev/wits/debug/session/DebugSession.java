package dev.wits.debug.session;

import dev.wits.debug.net.Connection;
import dev.wits.debug.survey.Survey;
import dev.wits.debug.watch.Reporter;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.StopReason;
import dev.wits.runtime.engine.LiveEntity;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.Reports;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** One debugger's hold on a simulation: it carries out requests in order, and holds the game's thread at a stop. */
final class DebugSession {
    /** Bounded, so that a flood of requests cannot keep the game from ticking. */
    private static final int REQUESTS_IN_A_TICK = 64;

    private static final Duration BACKLOG_WAIT = Duration.ofMillis(1);

    private final LiveSimulation simulation;
    private final Connection connection;
    private final KeepAlive keepAlive;
    private final Reporter reporter;
    private final StopController stopper;
    private final BackgroundWork background = new BackgroundWork();
    private final ConsoleRequests consoleRequests;
    private final Reloads reloads;
    private final OfferedControls controls;
    private @Nullable Survey survey;
    private @Nullable StopReason beforeNextTick;

    /** The tick that must have begun before that stop, since requests are served more than once between two ticks. */
    private long stopAfter;

    private @Nullable Stop stop;

    DebugSession(
            LiveSimulation simulation,
            Connection connection,
            KeepAlive keepAlive,
            GameHooks hooks,
            ScenarioEdits scenario,
            boolean holding) {
        this.simulation = simulation;
        this.connection = connection;
        this.keepAlive = keepAlive;
        this.reporter = Reporter.toDebugger(simulation, connection);
        this.stopper = new StopController(simulation, reporter, connection, this::stop);
        TouchLog log = new TouchLog(simulation, reporter, connection);
        this.controls = new OfferedControls(simulation, hooks, scenario, log);
        this.consoleRequests = new ConsoleRequests(reporter, log, controls.world, background);
        this.reloads = new Reloads(simulation, reporter, connection, background, controls::reloaded);
        this.beforeNextTick = holding ? StopReason.START : null;
        simulation.observers().add(stopper);
        unheard(controls::tell);
    }

    boolean isAttached() {
        return connection.isOpen();
    }

    void end() {
        unheard(controls::end);
        survey(false);
        simulation.observers().remove(stopper);
        reporter.stop();
    }

    /** Shows the game to a debugger that has attached while it does not tick. */
    void greet() {
        unheard(reporter::sendFrame);
    }

    void beforeTick() {
        serveBetweenTicks();
        while (controls.isHurried()
                && connection.isBacklogged()
                && isAttached()
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(BACKLOG_WAIT.toNanos());
            serveBetweenTicks();
        }
        unheard(controls::beforeTick);
    }

    /** Carries out the waiting requests in order, and stops wherever one of them, or an earlier step, asks to. */
    void serveBetweenTicks() {
        connection.admitDroppedNews();
        if (beforeNextTick != null && simulation.ticks() >= stopAfter) {
            stop(Stop.betweenTicks(beforeNextTick));
        }
        // What follows a step is meant for the stop that ends it.
        for (int served = 0; served < REQUESTS_IN_A_TICK && beforeNextTick == null && isFree(); served++) {
            Request request = connection.poll();
            if (request == null) {
                return;
            }
            if (request instanceof Request.Pause) {
                stop(Stop.betweenTicks(StopReason.PAUSE));
            } else {
                unheard(() -> carryOut(request));
            }
        }
    }

    /** Finishes the background job that is under way, if it can be. Later requests wait for that. */
    private boolean isFree() {
        if (background.isUnderWay()) {
            unheard(background::finishIfDone);
        }
        if (reloads.isWaiting() && (stop == null || stop.agent() == null)) {
            unheard(reloads::applyWaiting);
        }
        return !background.isUnderWay();
    }

    /** Does the debugger's own work, which must neither stop the game nor throw into its loop. */
    private void unheard(Runnable work) {
        boolean before = stopper.mute(true);
        try {
            work.run();
        } catch (RuntimeException thrown) {
            connection.dismiss("A request failed, and the game went on: " + Reports.explain(thrown));
        } finally {
            stopper.mute(before);
        }
    }

    /** Holds the game's thread until the debugger says to go on, or is gone. */
    private void stop(Stop where) {
        if (!isAttached()) {
            return;
        }
        beforeNextTick = null;
        stopper.step(false);
        stop = where;
        Optional.ofNullable(where.agent()).ifPresent(reporter::follow);
        connection.admitDroppedNews();
        reporter.sendFrame();
        Optional.ofNullable(survey).ifPresent(Survey::report);
        connection.send(where.asReport(simulation.ticks(), reporter.sourceMap()));
        unheard(this::serveWhileStopped);
        stop = null;
        connection.send(new Report.Resumed());
    }

    private void serveWhileStopped() {
        try {
            while (stop != null && isAttached()) {
                keepAlive.run();
                if (!isFree()) {
                    Thread.sleep(KeepAlive.PERIOD.toMillis());
                } else {
                    Optional.ofNullable(connection.await(KeepAlive.PERIOD)).ifPresent(this::carryOut);
                }
            }
        } catch (InterruptedException interrupted) {
            connection.dismiss("The game's thread was interrupted, so it went on. Attach again.");
            Thread.currentThread().interrupt();
        }
    }

    private void carryOut(Request request) {
        if (request instanceof Request.SetBreakpoints wanted) {
            stopper.setBreakpoints(wanted.breakpoints());
        } else if (request instanceof Request.SetForced wanted) {
            stopper.setForced(wanted.forced());
        } else if (request instanceof Request.Follow wanted) {
            follow(wanted.agent());
        } else if (request instanceof Request.Reload wanted) {
            reloads.prepare(wanted.files());
        } else if (request instanceof Request.Survey wanted) {
            survey(wanted.on());
        } else if (request instanceof Request.Continue
                || request instanceof Request.StepNode
                || request instanceof Request.StepTick) {
            // With nobody to follow, no node would ever end the step.
            boolean byNode = request instanceof Request.StepNode && reporter.followed() != null;
            stopper.step(byNode);
            simulation.observers().refresh();
            beforeNextTick = (request instanceof Request.Continue || byNode) ? null : StopReason.STEP;
            stopAfter = simulation.ticks() + (stop != null && stop.agent() != null ? 0 : 1);
            stop = null;
        } else if (!controls.carryOut(request)) {
            consoleRequests.answer(request, stop);
        }
    }

    private void follow(long id) {
        LiveEntity entity = simulation.entities.withId(id);
        if (entity == null || entity.agent == null) {
            connection.complain("There is no agent " + id + ". Choose one from the list.");
        } else {
            reporter.follow(entity.agent);
            reporter.sendFrame();
        }
    }

    private void survey(boolean on) {
        if (survey != null) {
            survey.report();
            simulation.observers().remove(survey);
        }
        survey = on ? new Survey(simulation, reporter::sourceMap, connection) : null;
        if (survey != null) {
            simulation.observers().add(survey);
        }
    }
}
