package dev.wits.debug.session;

import dev.wits.debug.net.Connection;
import dev.wits.debug.net.DebugListener;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.observe.SimulationObserver;
import dev.wits.schema.compiler.Compilation;
import org.jspecify.annotations.Nullable;

/** Starts and ends a session between ticks as debuggers come and go. With none, a tick pays only for that look. */
public final class SessionStarter implements SimulationObserver {
    private final LiveSimulation simulation;
    private final DebugListener listener;
    private final KeepAlive keepAlive;
    private final GameHooks hooks;
    private final ScenarioEdits scenario;
    private boolean holding;

    /** Whether a tick or a call of {@link #serve} is under way. */
    private boolean busy;

    private @Nullable DebugSession session;

    public SessionStarter(
            LiveSimulation simulation,
            Compilation sources,
            DebugListener listener,
            boolean holdFirstTick,
            Runnable whileStopped,
            GameHooks hooks) {
        this.simulation = simulation;
        this.listener = listener;
        this.holding = holdFirstTick;
        this.keepAlive = new KeepAlive(whileStopped);
        this.hooks = hooks;
        this.scenario = new ScenarioEdits(simulation, hooks, sources);
    }

    @Override
    public boolean watches(LiveAgent agent) {
        return false;
    }

    @Override
    public void beforeTick() {
        busy = true;
        if (holding) {
            awaitDebugger();
        }
        followConnection();
        if (session != null) {
            session.beforeTick();
        } else if (!listener.isOpen()) {
            simulation.observers().remove(this);
        }
    }

    @Override
    public void afterTick() {
        busy = false;
    }

    /** Carries out the waiting requests while the game does not tick. */
    public void serve() {
        if (busy || holding) {
            return;
        }
        busy = true;
        try {
            boolean isNew = followConnection();
            if (session != null) {
                if (isNew) {
                    session.greet();
                }
                session.serveBetweenTicks();
            }
        } finally {
            busy = false;
        }
    }

    /** Returns whether a session has begun. */
    private boolean followConnection() {
        if (session != null && !session.isAttached()) {
            session.end();
            session = null;
        }
        Connection connection = listener.connection();
        boolean begins = session == null && connection != null;
        if (session == null && connection != null) {
            session = new DebugSession(simulation, connection, keepAlive, hooks, scenario, holding);
        }
        holding = false;
        return begins;
    }

    private void awaitDebugger() {
        try {
            while (listener.isOpen() && listener.connection() == null) {
                keepAlive.run();
                Thread.sleep(KeepAlive.PERIOD.toMillis());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
