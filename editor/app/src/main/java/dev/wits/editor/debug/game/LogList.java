package dev.wits.editor.debug.game;

import dev.wits.editor.canvas.LatestResultWorker;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Chooser;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.message.AgentInfo;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The game's log, newest last. It follows the end unless a line is selected, and a click on a line goes to it. */
public final class LogList extends VBox {
    private static final String EVERYONE = "Every agent";

    private final Debugger debugger;
    private final GameNavigation navigation;
    private final ListView<LogLine> list = new ListView<>();
    private final ObservableList<LogLine> found = FXCollections.observableArrayList();
    private final Label placeholder = Widgets.placeholder("");
    private final TextField words = Widgets.field("log-filter", "Filter");
    private final Chooser<String> agents = new Chooser<>("log-agent", name -> name, this::chooseAgent);
    private final LatestResultWorker searching = new LatestResultWorker();
    private LogFilter filter = LogFilter.NONE;
    private @Nullable LogSearch search;
    private List<AgentInfo> offered = List.of();

    public static void install(Workbench bench, Debugger debugger) {
        bench.theme().addStyles(LogList.class, "log.css");
        bench.dock().addLazily("Log", () -> new LogList(bench, debugger));
    }

    private LogList(Workbench bench, Debugger debugger) {
        this.debugger = debugger;
        navigation = new GameNavigation(bench, debugger);
        list.setId("log");
        list.setFixedCellSize(22);
        list.setPlaceholder(placeholder);
        list.setCellFactory(unused -> new Cell());
        list.addEventFilter(
                KeyEvent.KEY_PRESSED,
                new KeyBindings()
                        .on(
                                KeyCode.ENTER,
                                () -> Optional.ofNullable(
                                                list.getSelectionModel().getSelectedItem())
                                        .ifPresent(this::goTo))
                        .on(KeyCode.ESCAPE, list.getSelectionModel()::clearSelection));
        setVgrow(list, Priority.ALWAYS);
        words.textProperty()
                .addListener(
                        (property, before, now) -> narrow(new LogFilter(now.strip(), filter.agent(), filter.kinds())));
        agents.offer(List.of(EVERYONE), EVERYONE);
        ToggleGroup kinds = new ToggleGroup();
        getChildren()
                .addAll(
                        Widgets.row(
                                "log-bar",
                                words,
                                agents,
                                kindButton("All", kinds, LogLine.Kind.values()),
                                kindButton("Messages", kinds, LogLine.Kind.MESSAGE),
                                kindButton("Faults", kinds, LogLine.Kind.FAULT),
                                kindButton("What you did", kinds, LogLine.Kind.TOUCH),
                                kindButton("Reloads", kinds, LogLine.Kind.RELOAD)),
                        list);
        kinds.selectToggle(kinds.getToggles().get(0));

        InvalidationListener grown = unused -> followEnd();
        debugger.log().addListener(grown);
        found.addListener(grown);
        sceneProperty().addListener((property, before, now) -> {
            refresh();
            followEnd();
        });
        list.heightProperty().addListener(grown);
        debugger.watch(this::refresh);
        narrow(filter);
    }

    private ToggleButton kindButton(String label, ToggleGroup group, LogLine.Kind... kinds) {
        ToggleButton button =
                Widgets.toggle("log-" + label.toLowerCase(Locale.ROOT).replace(' ', '-'), label, group);
        button.selectedProperty().addListener((property, before, selected) -> {
            if (selected) {
                narrow(new LogFilter(filter.words(), filter.agent(), Set.of(kinds)));
            }
        });
        return button;
    }

    private void chooseAgent(String name) {
        narrow(new LogFilter(filter.words(), name.equals(EVERYONE) ? "" : name, filter.kinds()));
    }

    private void narrow(LogFilter wanted) {
        filter = wanted;
        boolean whole = wanted.equals(LogFilter.NONE);
        placeholder.setText(
                whole
                        ? "What Log nodes say, and any faults, appear here while the game plays."
                        : "No line passes the filter.");
        list.getSelectionModel().clearSelection();
        list.setItems(whole ? debugger.log() : found);
        refresh();
        followEnd();
    }

    private void refresh() {
        if (getScene() == null) {
            return;
        }
        GameHistory history = debugger.game().map(GameState::history).orElse(null);
        offerAgents(history == null ? List.of() : history.agents());
        if (history == null || filter.equals(LogFilter.NONE)) {
            search = null;
            show(List.of());
            return;
        }
        LogSearch asked = search != null && search.isOf(history, filter) ? search : new LogSearch(history, filter);
        search = asked;
        searching.run(asked::lines, lines -> {
            if (asked.equals(search)) {
                show(lines);
            }
        });
    }

    private void offerAgents(List<AgentInfo> all) {
        if (!all.equals(offered) && !agents.isShowing()) {
            offered = all;
            String chosen = filter.agent().isEmpty() ? EVERYONE : filter.agent();
            agents.offer(
                    Stream.of(Stream.of(EVERYONE), all.stream().map(AgentInfo::name), Stream.of(chosen))
                            .flatMap(names -> names)
                            .distinct()
                            .toList(),
                    chosen);
        }
    }

    /** Only adds lines where that is enough, so that the selected one stays so. */
    private void show(List<LogLine> fromHistory) {
        Stream<LogLine> others = filter.equals(LogFilter.NONE)
                ? Stream.empty()
                : debugger.log().stream().filter(line -> line.tick() == LogLine.NO_TICK && filter.passes(line));
        List<LogLine> lines = Stream.concat(fromHistory.stream(), others).toList();
        found.remove(0, lines.isEmpty() ? 0 : Math.max(0, found.indexOf(lines.get(0))));
        if (lines.size() < found.size() || !lines.subList(0, found.size()).equals(found)) {
            found.setAll(lines);
        } else if (lines.size() > found.size()) {
            found.addAll(lines.subList(found.size(), lines.size()));
        }
    }

    private void followEnd() {
        if (getScene() != null && list.getSelectionModel().isEmpty()) {
            // Later, because the list has not yet heard of its new lines.
            Platform.runLater(() -> list.scrollTo(list.getItems().size() - 1));
        }
    }

    private void goTo(LogLine line) {
        debugger.game()
                .filter(game -> line.tick() != LogLine.NO_TICK)
                .ifPresent(game -> navigation.goTo(line.tick(), line.agent(), line.node(game.history())));
    }

    private final class Cell extends ListCell<LogLine> {
        Cell() {
            getStyleClass().add("code");
            // On the press, since a running game may move the line before the button is let go.
            setOnMousePressed(press -> {
                if (press.getButton() == MouseButton.PRIMARY && getItem() != null) {
                    goTo(getItem());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable LogLine line, boolean empty) {
            super.updateItem(line, empty);
            setText(line == null ? null : line.text());
            Widgets.setState(this, "fault", line != null && line.kind() == LogLine.Kind.FAULT);
            Widgets.setState(this, "touch", line != null && line.kind() == LogLine.Kind.TOUCH);
            Widgets.setState(this, "linked", line != null && line.tick() != LogLine.NO_TICK);
        }
    }
}
