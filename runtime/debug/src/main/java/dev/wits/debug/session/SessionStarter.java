package dev.wits.debug.session;

import dev.wits.debug.net.Connection;
import dev.wits.debug.net.DebugListener;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.observe.SimulationObserver;
import org.jspecify.annotations.Nullable;

/** Starts and ends a session between ticks as debuggers come and go. With none, a tick pays only for that look. */
public final class SessionStarter implements SimulationObserver {
    private final LiveSimulation simulation;
    private final DebugListener listener;
    private final KeepAlive keepAlive;
    private boolean holding;
    private @Nullable DebugSession session;

    public SessionStarter(
            LiveSimulation simulation, DebugListener listener, boolean holdFirstTick, Runnable whileStopped) {
        this.simulation = simulation;
        this.listener = listener;
        this.holding = holdFirstTick;
        this.keepAlive = new KeepAlive(whileStopped);
    }

    @Override
    public boolean watches(LiveAgent agent) {
        return false;
    }

    @Override
    public void beforeTick() {
        if (holding) {
            awaitDebugger();
        }
        if (session != null && !session.isAttached()) {
            session.end();
            session = null;
        }
        Connection connection = listener.connection();
        if (session == null && connection != null) {
            session = new DebugSession(simulation, connection, keepAlive, holding);
        }
        holding = false;
        if (session != null) {
            session.serveBetweenTicks();
        } else if (!listener.isOpen()) {
            simulation.observers().remove(this);
        }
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
