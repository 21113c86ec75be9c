package dev.wits.debug.session;

import dev.wits.debug.net.Connection;
import dev.wits.debug.net.Gate;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.SimulationObserver;
import org.jspecify.annotations.Nullable;

/** Starts and ends a session between ticks as debuggers come and go. With none, a tick pays only for that look. */
public final class Hooks implements SimulationObserver {
    private final LiveSimulation simulation;
    private final Gate gate;
    private final KeepAlive keepAlive;
    private boolean holding;
    private @Nullable Session session;

    public Hooks(LiveSimulation simulation, Gate gate, boolean holdFirstTick, Runnable whileStopped) {
        this.simulation = simulation;
        this.gate = gate;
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
        Connection connection = gate.connection();
        if (session == null && connection != null) {
            session = new Session(simulation, connection, keepAlive, holding);
        }
        holding = false;
        if (session != null) {
            session.serveBetweenTicks();
        } else if (!gate.isOpen()) {
            simulation.observers().remove(this);
        }
    }

    private void awaitDebugger() {
        try {
            while (gate.isOpen() && gate.connection() == null) {
                keepAlive.run();
                Thread.sleep(KeepAlive.PERIOD.toMillis());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
