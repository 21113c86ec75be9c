package dev.wits.debug.session;

import dev.wits.debug.net.Connection;
import dev.wits.debug.watch.Reporter;
import dev.wits.protocol.message.Report;
import dev.wits.runtime.Entity;
import dev.wits.runtime.engine.LiveSimulation;
import org.jspecify.annotations.Nullable;

/** Tells the debugger and every recording what has been done to the game. */
record TouchLog(LiveSimulation simulation, Reporter reporter, Connection connection) {
    void add(Report.Touched.Kind kind, @Nullable Entity entity, String text) {
        Report.Touched touch = new Report.Touched(
                simulation.ticks(),
                simulation.time(),
                kind,
                entity == null ? null : entity.id(),
                entity == null ? "" : entity.name(),
                text);
        connection.send(touch);
        simulation.observers().forEach(observer -> {
            if (observer instanceof TouchObserver recording) {
                recording.listener().accept(touch);
            }
        });
    }

    /** Notes that the world is about to change. A kept test cannot do that at just any point of a tick. */
    void beforeChange() {
        simulation.capture.tell(tape -> tape.spoil("the debugger changed the world in the middle of it"));
    }

    /** Shows what a request has done, and then answers it. */
    void accept(long id, String text) {
        if (connection.hasCaughtUp()) {
            reporter.sendFrame();
        }
        connection.send(new Report.Answer(id, true, text));
    }

    void refuse(long id, String why) {
        connection.send(new Report.Answer(id, false, why));
    }
}
