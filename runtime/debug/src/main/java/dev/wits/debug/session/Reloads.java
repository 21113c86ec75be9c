package dev.wits.debug.session;

import static java.util.Objects.requireNonNull;

import dev.wits.debug.net.Connection;
import dev.wits.debug.watch.Reporter;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.SourceFile;
import dev.wits.runtime.LoadException;
import dev.wits.runtime.engine.LinkedBehaviors;
import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.engine.LiveSimulation;
import dev.wits.runtime.engine.Reports;
import dev.wits.runtime.source.SourceProgram;
import dev.wits.schema.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks and links new files on another thread, and moves the game to them when it is next between ticks. */
final class Reloads {
    private final LiveSimulation simulation;
    private final Reporter reporter;
    private final Connection connection;
    private final BackgroundWork background;
    private final Runnable afterReload;
    private @Nullable LinkedBehaviors waiting;

    Reloads(
            LiveSimulation simulation,
            Reporter reporter,
            Connection connection,
            BackgroundWork background,
            Runnable afterReload) {
        this.simulation = simulation;
        this.reporter = reporter;
        this.connection = connection;
        this.background = background;
        this.afterReload = afterReload;
    }

    void prepare(List<SourceFile> files) {
        LinkedBehaviors running = simulation.programs();
        List<String> inUse = simulation.liveAgents().stream()
                .map(LiveAgent::behavior)
                .distinct()
                .toList();
        background.start(
                () -> {
                    LinkedBehaviors next = files.isEmpty()
                            ? running.reread()
                            : running.relink(SourceProgram.compile(
                                    files.stream().map(SourceFile::read).toList(), running.paletteXml()));
                    inUse.stream()
                            .filter(next.loaded().program().behaviors()::containsKey)
                            .forEach(next::program);
                    return () -> waiting = next;
                },
                this::refuse);
    }

    boolean isWaiting() {
        return waiting != null;
    }

    void applyWaiting() {
        LinkedBehaviors next = requireNonNull(waiting);
        waiting = null;
        try {
            simulation.reload(next);
            afterReload.run();
            reporter.sendFrame();
        } catch (LoadException refused) {
            refuse(refused);
        }
    }

    private void refuse(Throwable thrown) {
        List<String> problems = thrown instanceof LoadException broken
                ? broken.problems().stream()
                        .filter(Problem::isError)
                        .map(Problem::toString)
                        .toList()
                : List.of(Reports.explain(thrown));
        connection.send(new Report.Reloaded(simulation.ticks(), false, problems, null));
    }
}
