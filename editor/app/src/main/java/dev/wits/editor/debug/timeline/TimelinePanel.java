package dev.wits.editor.debug.timeline;

import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.comment.Pin;
import dev.wits.editor.debug.game.Debugger;
import dev.wits.editor.debug.game.GameNavigation;
import dev.wits.editor.debug.game.GameState;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.CommentThread;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The dock's tab for the timeline: its commands and buttons, and the work of keeping its chart up to date. */
public final class TimelinePanel extends StackPane {
    private final Workbench bench;
    private final Debugger debugger;
    private final Timeline timeline;
    private final Tab tab;
    private final Label nothing = Widgets.placeholder(
            "Press Play, attach to a game or open a recording. Then drag here to see any earlier tick.");
    private final BorderPane content = new BorderPane();
    private final LatestResultWorker charting = new LatestResultWorker();
    private final PlotChoice plotted = new PlotChoice();
    private final Button plot = Widgets.button("plot", "Plot…", this::choosePlots, "flat");
    private final ContextMenu plotMenu = new ContextMenu();
    private final List<Command> commands;
    private @Nullable GameState shown;
    private @Nullable ChartReader reader;
    private @Nullable Lane lane;
    private TimelineChart chart = TimelineChart.EMPTY;

    /** The history's latest snapshot when the chart was last asked for. */
    private @Nullable GameSnapshot charted;

    private List<Pinned> pins = List.of();

    private record Pinned(Pin pin, String text) {}

    /** Adds it to a window, as the dock's first tab. */
    public static void install(
            Workbench bench,
            Debugger debugger,
            Command pin,
            Command save,
            ObservableValue<List<CommentThread>> threads) {
        bench.theme().addStyles(TimelinePanel.class, "timeline.css");
        TimelinePanel panel = new TimelinePanel(bench, debugger, pin, save);
        bench.add(Slot.REWIND, panel.commands.toArray(Command[]::new));
        bench.add(Slot.REWIND, pin);
        panel.tab.selectedProperty().addListener((property, before, now) -> panel.refresh());
        threads.addListener((property, before, found) -> panel.findPins(found));
        debugger.watch(panel::refresh);
    }

    private TimelinePanel(Workbench bench, Debugger debugger, Command pin, Command save) {
        this.bench = bench;
        this.debugger = debugger;
        tab = bench.dock().add("Timeline", this);
        timeline = new Timeline(debugger, bench.theme(), new GameNavigation(bench, debugger));
        Command back = rewind(
                "Previous tick",
                "F3",
                game -> game.snapshot().tick() > game.ticks().from(),
                game -> game.snapshot().tick() - 1);
        Command forward = rewind("Next tick", "F4", GameState::isRewound, game -> Playhead.after(game, 1));
        Command live = rewind("Back to live", "Shift+F4", GameState::isRewound, game -> Long.MAX_VALUE)
                .labelledBy(() -> debugger.isPlaying() || !debugger.isInUse() ? "Back to live" : "Go to the last tick");
        commands = List.of(back, forward, live);
        HBox steps = Widgets.row(
                "timeline-steps",
                back.iconButton(MaterialDesignC.CHEVRON_LEFT),
                forward.iconButton(MaterialDesignC.CHEVRON_RIGHT),
                live.iconButton(MaterialDesignP.PAGE_LAST),
                plot);
        plot.setTooltip(Widgets.tooltip("Choose the variables and scores to plot"));
        steps.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(steps, Pos.TOP_LEFT);
        content.setCenter(new StackPane(timeline, steps));
        content.setRight(Widgets.column(
                "timeline-tools",
                pin.iconButton(MaterialDesignC.COMMENT_PLUS_OUTLINE),
                save.iconButton(MaterialDesignC.CONTENT_SAVE_OUTLINE)));
        getChildren().addAll(nothing, content);
    }

    private Command rewind(String label, String keys, Predicate<GameState> possible, ToLongFunction<GameState> tick) {
        return new Command(
                label,
                keys,
                () -> debugger.game().filter(possible).isPresent(),
                () -> debugger.showTick(tick.applyAsLong(debugger.game().orElseThrow())));
    }

    private void refresh() {
        GameState game = debugger.game().orElse(null);
        commands.forEach(Command::refresh);
        nothing.setVisible(game == null);
        content.setVisible(game != null);
        boolean isNew = !Objects.equals(game, shown);
        shown = game;
        if (isNew) {
            reader = null;
            lane = null;
            show(TimelineChart.EMPTY);
        }
        if (game == null) {
            return;
        }
        if (isNew) {
            timeline.begin(game.history());
        }
        if (isNew && game.kind() == GameState.Kind.RECORDED) {
            bench.dock().show(tab);
        }
        if (tab.isSelected()) {
            timeline.followedLane(game).ifPresent(followed -> chart(game, followed));
            show(chart);
        }
    }

    private void chart(GameState game, Lane followed) {
        GameSnapshot latest = game.history().latest();
        Set<TimelineChart.Quantity> wanted = plotted.of(followed.last().behavior(), chart.offered());
        lane = followed;
        if (reader == null || !reader.isOf(game.history(), followed, wanted)) {
            reader = new ChartReader(game.history(), followed, wanted);
        } else if (latest.equals(charted)) {
            return;
        }
        charted = latest;
        ChartReader asked = reader;
        charting.run(asked::chart, made -> {
            if (asked.equals(reader)) {
                // What is usual to plot depends on what has been read.
                chart = made;
                refresh();
            }
        });
    }

    private void choosePlots() {
        if (lane != null) {
            plotMenu.getItems().setAll(plotted.menu(lane.last().behavior(), chart.offered(), this::refresh));
            plotMenu.show(plot, Side.TOP, 0, 0);
        }
    }

    private void show(TimelineChart made) {
        chart = made;
        plot.setDisable(made.offered().isEmpty());
        Set<Path> files = shown == null ? Set.of() : shown.files().keySet();
        timeline.show(made.withMarks(pins.stream()
                .filter(each ->
                        files.contains(each.pin().recording()) && each.pin().tick() != Long.MAX_VALUE)
                .map(each -> new Mark(
                        each.pin().tick(),
                        Mark.Kind.COMMENT,
                        each.text(),
                        each.pin().agent(),
                        each.pin().node()))
                .toList()));
    }

    private void findPins(List<CommentThread> threads) {
        pins = threads.stream()
                .flatMap(thread -> thread.comments().stream())
                .flatMap(comment ->
                        Pin.of(comment, bench.workspace()).map(pin -> new Pinned(pin, wordsOf(comment))).stream())
                .toList();
        show(chart);
    }

    private static String wordsOf(Element comment) {
        return (comment.value("Author").isEmpty() ? "" : comment.value("Author") + ": ")
                + CommentThread.textOf(comment);
    }
}
