package dev.wits.editor.test;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.session.Command;
import dev.wits.editor.session.Page;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.ItemList;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.workspace.edit.Address;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The dock's list of tests, failures first. A click leads to the test, or to the step at which it failed. */
final class TestList extends VBox {
    private final Workbench bench;
    private final TestRuns runs;
    private final ItemList<Item> list = new ItemList<>("tests", Cell::new, this::open);
    private final Label summary = Widgets.label("", "muted");
    private final HBox bar = Widgets.row("test-bar", summary);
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
                        NodeIds.label(test),
                        Address.of(test),
                        runs.outcomeOf(test),
                        runs.outcomeOf(test).filter(runs::isStale).isPresent()))
                .sorted(Comparator.comparing(item -> !item.failed()))
                .toList();
        list.show(items, "No tests yet. Open a behaviour, and choose File › New › New test.");
        long failed = items.stream().filter(Item::failed).count();
        long passed = items.stream().filter(item -> item.outcome().isPresent()).count() - failed;
        boolean stale = items.stream().anyMatch(Item::stale);
        Stream<String> parts = Stream.of(
                failed > 0 ? failed + " failed" : "", passed > 0 ? passed + " passed" : "", stale ? "out of date" : "");
        String counts = Widgets.join(", ", parts);
        bench.dock().setEmpty(tab, items.isEmpty());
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
                        ? DisplayText.count(all, "test") + ", not run yet."
                        : "Ran " + run + " of " + DisplayText.count(all, "test") + ".";
    }

    private void open(Item item) {
        bench.workspace().find(item.test()).ifPresent(test -> {
            bench.navigator().reveal(Address.of(runs.culpritOf(test).orElse(test)));
            bench.navigator().current().ifPresent(Page::focus);
        });
    }

    private static final class Cell extends RowCell<Item> {
        @Override
        protected Node show(Item item) {
            Badge badge = new Badge();
            badge.show(item.outcome(), item.stale());
            Label name = Widgets.unshrinkable(new Label(item.name()));
            Label stale = Widgets.label("out of date", "stale-mark");
            stale.setMinWidth(USE_PREF_SIZE);
            Widgets.setShown(stale, item.stale());
            HBox line = new HBox(badge, name, stale, Widgets.label(item.explanation(), "muted"));
            line.maxWidthProperty().bind(widthProperty().subtract(16));
            if (item.failed()) {
                LazyTooltips.install(line, item::explanation);
            }
            return Widgets.styled(line, "test-line");
        }
    }
}
