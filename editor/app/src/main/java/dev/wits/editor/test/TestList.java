package dev.wits.editor.test;

import dev.wits.diagram.Words;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.project.Identities;
import dev.wits.workspace.edit.Address;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The dock's list of tests, failures first. A click leads to the test, or to the step at which it failed. */
final class TestList extends VBox {
    private final Workbench bench;
    private final TestRuns runs;
    private final ListView<Item> list = new ListView<>();
    private final Label summary = Widgets.styled(new Label(), "muted");
    private final HBox bar = Widgets.styled(new HBox(summary), "test-bar");
    private final Tab tab;

    private record Item(String name, Address test, Optional<Outcome> outcome, boolean stale) {
        String explanation() {
            return outcome.map(Outcome::explanation).orElse("");
        }

        boolean failed() {
            return outcome.filter(found -> !found.passed()).isPresent();
        }
    }

    TestList(Workbench bench, TestRuns runs) {
        this.bench = bench;
        this.runs = runs;
        list.setId("tests");
        list.setPlaceholder(Widgets.placeholder("No tests yet. Open a behaviour, and choose File › New › New test."));
        list.setCellFactory(unused -> new Cell());
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) {
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::open);
            }
        });

        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(bar, list);
        tab = bench.dock().add("Tests", this);
        runs.watch(this::refresh);
        bench.session().watch(this::refresh);
    }

    /** Puts buttons for commands above the list. */
    void offer(Command... commands) {
        for (Command command : commands) {
            bar.getChildren().add(bar.getChildren().indexOf(summary), Widgets.styled(command.button(), "small"));
            command.refresh();
            runs.watch(command::refresh);
        }
    }

    void bringForward() {
        bench.dock().show(tab);
        list.scrollTo(0);
    }

    private void refresh() {
        List<Item> items = runs.tests().stream()
                .map(test -> new Item(
                        Identities.label(test),
                        Address.of(test),
                        runs.outcomeOf(test),
                        runs.outcomeOf(test).filter(runs::isStale).isPresent()))
                .sorted(Comparator.comparing(item -> !item.failed()))
                .toList();
        if (!items.equals(list.getItems())) {
            list.getItems().setAll(items);
        }
        long failed = items.stream().filter(Item::failed).count();
        long passed = items.stream().filter(item -> item.outcome().isPresent()).count() - failed;
        boolean stale = items.stream().anyMatch(Item::stale);
        String counts = Stream.of(
                        failed > 0 ? failed + " failed" : "",
                        passed > 0 ? passed + " passed" : "",
                        stale ? "out of date" : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        tab.setText(counts.isEmpty() ? "Tests" : "Tests (" + counts + ")");
        summary.setText(summary(items.size(), failed + passed, stale));
        Widgets.setState(summary, "refused", !runs.refusal().isEmpty());
    }

    private String summary(long all, long run, boolean stale) {
        if (!runs.refusal().isEmpty()) {
            return runs.refusal();
        }
        if (runs.isRunning()) {
            return "Running… " + run + " of " + all + " done.";
        }
        if (stale) {
            return "The project has changed since. Run the tests again.";
        }
        return all == 0
                ? ""
                : run == 0
                        ? Words.count(all, "test") + ", not run yet."
                        : "Ran " + run + " of " + Words.count(all, "test") + ".";
    }

    private void open(Item item) {
        bench.session().workspace().find(item.test()).ifPresent(test -> {
            bench.navigator().reveal(Address.of(runs.culpritOf(test).orElse(test)));
            bench.navigator().current().ifPresent(Page::focus);
        });
    }

    private final class Cell extends ListCell<Item> {
        Cell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(TestList.this::open));
        }

        @Override
        protected void updateItem(@Nullable Item item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(item == null ? null : lineOf(item));
            setTooltip(item != null && item.failed() ? Widgets.tooltip(item.explanation()) : null);
        }

        private Node lineOf(Item item) {
            Badge badge = new Badge();
            badge.show(item.outcome(), item.stale());
            Label name = new Label(item.name());
            name.setMinWidth(USE_PREF_SIZE);
            Label stale = Widgets.styled(new Label("out of date"), "stale-mark");
            stale.setMinWidth(USE_PREF_SIZE);
            Widgets.setShown(stale, item.stale());
            HBox line = new HBox(badge, name, stale, Widgets.styled(new Label(item.explanation()), "muted"));
            line.maxWidthProperty().bind(widthProperty().subtract(16));
            return Widgets.styled(line, "test-line");
        }
    }
}
