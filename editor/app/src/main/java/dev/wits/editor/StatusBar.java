package dev.wits.editor;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.tree.NodeWording;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.StopReason;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** What is going on, at the left, and how the project stands, at the right. */
final class StatusBar extends HBox {
    private final EditorSession session;
    private final Debugger debugger;
    private final Label status = Widgets.label("", "status", "muted");
    private final Label summary = Widgets.unshrinkable(Widgets.label("", "muted"));

    StatusBar(EditorSession session, Debugger debugger) {
        this.session = session;
        this.debugger = debugger;
        status.setId("status");
        summary.setId("summary");
        getStyleClass().add("status-bar");
        getChildren().addAll(status, Widgets.spacer(), summary);
        session.watch(this::refresh);
        debugger.watch(this::refresh);
    }

    private void refresh() {
        Optional<GameState> game = debugger.game();
        String activity = game.map(this::describe)
                .orElse(debugger.isGuest() ? "Attaching…" : debugger.isPlaying() ? "Starting the game…" : "");
        String said = join(activity, session.message());
        status.setText(!said.isEmpty() ? said : session.workspace().isDirty() ? "Unsaved changes" : "Ready");
        int problems = session.diagnosis().entries().size();
        summary.setText(join(
                game.map(attached -> join(
                                source(attached),
                                DisplayText.count(attached.agents().size(), "agent")))
                        .orElse(""),
                problems == 0 ? "no problems" : DisplayText.count(problems, "problem")));
        Widgets.setState(this, "stopped", debugger.isStopped());
    }

    private static String source(GameState game) {
        return switch (game.kind()) {
            case LIVE -> "Attached to " + game.name();
            case ENDED -> "History of " + game.name();
            case RECORDED -> "Recording of " + game.name();
        };
    }

    private String describe(GameState game) {
        String tick = "tick " + game.snapshot().tick();
        if (game.isRewound()) {
            return join("Rewound", tick + " of " + game.ticks().to());
        }
        if (!game.isPresent()) {
            return join("At the end", tick);
        }
        if (debugger.version().isEmpty()) {
            return "Waiting for the game to tick…";
        }
        return game.stop().map(stop -> describe(stop, game)).orElse(join("Playing", tick));
    }

    private String describe(Report.Stopped stop, GameState game) {
        String where = Optional.ofNullable(stop.node())
                .map(key -> game.snapshot()
                        .version()
                        .index()
                        .find(key)
                        .map(node ->
                                NodeWording.of(node, session.declarations()).title())
                        .orElse(key))
                .map(title -> verb(stop) + title)
                .orElse(stop.agent() == null ? "Paused" : "Stopped");
        String who = Optional.ofNullable(stop.agent())
                .flatMap(game::agent)
                .map(AgentInfo::name)
                .orElse("");
        boolean addsNothing = stop.reason() == StopReason.PAUSE || stop.detail().endsWith(" is about to start.");
        return join(where, who, "tick " + stop.tick(), addsNothing ? "" : stop.detail());
    }

    /** Only the detail tells a stop before a node from one after it, or at a variable that it changed. */
    private static String verb(Report.Stopped stop) {
        if (stop.reason() == StopReason.TRAP) {
            return "Trapped at ";
        }
        boolean before = stop.reason() == StopReason.BREAKPOINT_NODE
                || stop.detail().contains(" is about to ")
                || stop.detail().contains(" is being entered");
        return before ? "Stopped before " : "Stopped at ";
    }

    private static String join(String... parts) {
        return Widgets.join("  ·  ", Stream.of(parts));
    }
}
