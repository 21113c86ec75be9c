package dev.wits.debug.session;

import dev.wits.debug.net.Connection;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.protocol.message.StopReason;
import dev.wits.runtime.Fault;
import dev.wits.runtime.Status;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.Observer;
import dev.wits.runtime.engine.Task;
import dev.wits.schema.catalogue.TreeNodes;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One debugger's hold on a simulation: it carries out requests, and decides when the game stops. */
final class Session implements Observer {
    /** Bounded, so that a flood of requests cannot keep the game from ticking. */
    private static final int REQUESTS_IN_A_TICK = 64;

    private final LiveSimulation simulation;
    private final Connection connection;
    private final KeepAlive keepAlive;
    private final NodeKeys keys;
    private final Results results;
    private final Roster roster;
    private final Frames frames;
    private Set<Element> breakpoints = Set.of();
    private @Nullable StopReason beforeNextTick;
    private boolean steppingNodes;
    private boolean stopped;

    Session(LiveSimulation simulation, Connection connection, KeepAlive keepAlive, boolean holding) {
        this.simulation = simulation;
        this.connection = connection;
        this.keepAlive = keepAlive;
        this.keys = new NodeKeys(simulation.programs().project());
        this.results = new Results(simulation, keys);
        this.roster = new Roster(simulation);
        this.frames = new Frames(simulation, connection, roster, results);
        this.beforeNextTick = holding ? StopReason.START : null;
    }

    boolean isAttached() {
        return connection.isOpen();
    }

    /** Carries out the waiting requests in order, and stops wherever one of them, or an earlier step, asks to. */
    void serveBetweenTicks() {
        if (beforeNextTick != null) {
            stopBetweenTicks(beforeNextTick);
        }
        // What follows a step is meant for the stop that ends it.
        for (int served = 0; served < REQUESTS_IN_A_TICK && beforeNextTick == null; served++) {
            Request request = connection.poll();
            if (request == null) {
                return;
            }
            if (request instanceof Request.Pause) {
                stopBetweenTicks(StopReason.PAUSE);
            } else {
                carryOut(request);
            }
        }
    }

    @Override
    public boolean watches(LiveAgent agent) {
        return !breakpoints.isEmpty() || roster.isWorthWatching(agent);
    }

    @Override
    public void starting(LiveAgent agent, Task node) {
        results.note(agent, node, NodeState.Status.RUNNING);
        if (breakpoints.contains(node.site().element())) {
            stopAt(agent, node, StopReason.BREAKPOINT);
        } else if (steppingNodes && roster.follows(agent)) {
            stopAt(agent, node, StopReason.STEP);
        }
    }

    @Override
    public boolean halt(LiveAgent agent, Task node) {
        boolean attached = isAttached();
        boolean trap = node.site().element().is(TreeNodes.TRAP.name());
        stopAt(agent, node, trap ? StopReason.TRAP : StopReason.BREAKPOINT_NODE);
        return attached;
    }

    @Override
    public void ticked(LiveAgent agent, Task node, Status status) {
        if (status != Status.RUNNING) {
            results.note(agent, node, status == Status.SUCCESS ? NodeState.Status.SUCCESS : NodeState.Status.FAILURE);
        }
    }

    @Override
    public void refused(LiveAgent agent, Task node) {
        results.note(agent, node, NodeState.Status.FAILURE);
    }

    @Override
    public void aborted(LiveAgent agent, Task node) {
        results.note(agent, node, NodeState.Status.ABORTED);
    }

    @Override
    public void logged(LiveAgent agent, String message) {
        connection.sendNews(new Report.Log(simulation.ticks(), simulation.time(), agent.name(), message));
    }

    @Override
    public void faulted(Fault fault) {
        connection.sendNews(
                new Report.Fault(simulation.ticks(), fault.file(), fault.line(), fault.column(), fault.message()));
    }

    @Override
    public void afterTick() {
        frames.sendIfDue();
    }

    private void stopBetweenTicks(StopReason reason) {
        stop(new Report.Stopped(reason, simulation.ticks(), null, null, List.of()));
    }

    private void stopAt(LiveAgent agent, Task node, StopReason reason) {
        if (isAttached()) {
            roster.follow(agent);
            stop(new Report.Stopped(
                    reason, simulation.ticks(), agent.entity().id(), keys.keyOf(node), keys.callsOf(node)));
        }
    }

    /** Holds the game's thread until the debugger says to go on, or is gone. */
    private void stop(Report.Stopped where) {
        beforeNextTick = null;
        steppingNodes = false;
        stopped = true;
        frames.send();
        connection.send(where);
        try {
            while (stopped && isAttached()) {
                keepAlive.run();
                Request request = connection.await(KeepAlive.PERIOD);
                if (request != null) {
                    carryOut(request);
                }
            }
        } catch (InterruptedException interrupted) {
            connection.dismiss("The game's thread was interrupted, so it went on. Attach again.");
            Thread.currentThread().interrupt();
        }
        stopped = false;
        connection.send(new Report.Resumed());
    }

    private void carryOut(Request request) {
        if (request instanceof Request.SetBreakpoints wanted) {
            setBreakpoints(wanted.breakpoints());
        } else if (request instanceof Request.Follow wanted) {
            follow(wanted.agent());
        } else if (request instanceof Request.Continue
                || request instanceof Request.StepNode
                || request instanceof Request.StepTick) {
            // With nobody to follow, no node would ever end the step.
            steppingNodes = request instanceof Request.StepNode && roster.followed() != null;
            beforeNextTick = request instanceof Request.Continue || steppingNodes ? null : StopReason.STEP;
            stopped = false;
        }
    }

    private void follow(long id) {
        if (!roster.follow(id)) {
            connection.send(new Report.Trouble("There is no agent " + id + ". Choose one from the list.", false));
        } else if (stopped) {
            frames.send();
        }
    }

    private void setBreakpoints(List<Request.Breakpoint> wanted) {
        Set<Element> found = new HashSet<>();
        List<String> missing = new ArrayList<>();
        for (Request.Breakpoint breakpoint : wanted) {
            keys.find(breakpoint.node()).ifPresentOrElse(found::add, () -> missing.add(breakpoint.node()));
        }
        breakpoints = found;
        simulation.observers().refresh();
        if (!missing.isEmpty()) {
            String message = "The game has no node " + String.join(", ", missing)
                    + ", so it cannot stop there. It may run an older version of the files: save, and start it again.";
            connection.send(new Report.Trouble(message, false));
        }
    }
}
