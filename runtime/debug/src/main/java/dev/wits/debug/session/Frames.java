package dev.wits.debug.session;

import dev.wits.debug.net.Connection;
import dev.wits.protocol.message.Report;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import java.time.Duration;
import java.util.List;

/** Copies moments of the game into frames, which other threads may then turn into JSON at their own pace. */
final class Frames {
    private static final long LEAST_GAP_NANOS = Duration.ofSeconds(1).toNanos() / 30;

    private final LiveSimulation simulation;
    private final Connection connection;
    private final Roster roster;
    private final Results results;
    private long lastSent = System.nanoTime() - LEAST_GAP_NANOS;
    private boolean drawingHasThrown;

    Frames(LiveSimulation simulation, Connection connection, Roster roster, Results results) {
        this.simulation = simulation;
        this.connection = connection;
        this.roster = roster;
        this.results = results;
    }

    /** Sends a frame unless one went lately or the debugger is behind. */
    void sendIfDue() {
        if (System.nanoTime() - lastSent >= LEAST_GAP_NANOS && connection.hasCaughtUp()) {
            send();
        }
    }

    void send() {
        connection.admitDroppedNews();
        roster.update().ifPresent(agents -> connection.send(new Report.Agents(agents)));
        results.forgetDespawned();
        Picture picture = draw();
        LiveAgent agent = roster.followed();
        connection.send(new Report.Frame(
                simulation.ticks(),
                simulation.time(),
                picture.view(),
                picture.shapes(),
                agent == null ? null : agent.entity().id(),
                agent == null ? List.of() : results.of(agent),
                agent == null ? List.of() : Variables.of(agent)));
        lastSent = System.nanoTime();
    }

    private Picture draw() {
        Picture picture = new Picture();
        try {
            simulation.world().draw(picture);
            if (picture.shapes().isEmpty()) {
                simulation.liveAgents().forEach(agent -> picture.standIn(agent.entity()));
            }
        } catch (RuntimeException thrown) {
            if (!drawingHasThrown) {
                drawingHasThrown = true;
                connection.send(new Report.Trouble("The game threw " + thrown + " while drawing its world.", false));
            }
        }
        return picture;
    }
}
