package dev.wits.editor.canvas;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.Icon;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.form.PaletteSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Things to add, under a box that filters them. A dragged cell carries its entry as user data. */
public final class EntryList extends VBox {
    private final TextField filter = new TextField();
    private final ListView<Row> list = new ListView<>();
    private final Label nothing = Widgets.placeholder("");
    private final Label help = Widgets.paragraph("", "hint");
    private final Consumer<PaletteEntry> pick;
    private List<PaletteEntry> entries = List.of();
    private int clicksToPick = 2;

    /** An entry, or without one a group's heading. Matches stand best first, so each of those names its own group. */
    private record Row(String label, @Nullable PaletteEntry entry, String group) {}

    /** Double-click and Enter hand an entry to {@code pick}. */
    public EntryList(String id, Consumer<PaletteEntry> pick) {
        this.pick = pick;
        filter.setId(id + "-filter");
        filter.setPromptText("Search by name or purpose");
        filter.textProperty().addListener(unused -> showMatches());
        list.setId(id);
        list.setPlaceholder(nothing);
        list.setCellFactory(unused -> new Cell());
        addEventFilter(
                KeyEvent.KEY_PRESSED,
                new KeyBindings()
                        .on(KeyCode.ENTER, this::pickSelected)
                        .on(KeyCode.DOWN, () -> step(1))
                        .on(KeyCode.UP, () -> step(-1))
                        .on(KeyCode.ESCAPE, filter::clear));
        setMargin(filter, new Insets(0, 12, 6, 12));
        setVgrow(list, Priority.ALWAYS);
        setMargin(help, new Insets(4, 14, 6, 16));
        list.getSelectionModel().selectedItemProperty().subscribe(this::explain);
        getChildren().addAll(filter, list, help);
        showMatches();
    }

    public void show(List<PaletteEntry> latest) {
        if (!latest.equals(entries)) {
            boolean isAnotherKind =
                    !latest.stream().findFirst().equals(entries.stream().findFirst());
            entries = latest;
            if (isAnotherKind) {
                list.scrollTo(0);
            }
            showMatches();
        }
    }

    /** Acts as a menu from now on: it takes the keyboard, and one click picks. */
    void startSearching() {
        clicksToPick = 1;
        filter.requestFocus();
    }

    private void showMatches() {
        boolean searching = !filter.getText().isBlank();
        List<Row> rows = new ArrayList<>();
        String group = "";
        for (PaletteEntry entry : PaletteSearch.find(entries, filter.getText())) {
            if (!searching && !entry.group().equals(group)) {
                group = entry.group();
                rows.add(new Row(group, null, ""));
            }
            boolean isTyped = !entries.contains(entry);
            rows.add(new Row(
                    isTyped ? entry.name() : DisplayText.of(entry.name()), entry, searching ? entry.group() : ""));
        }
        nothing.setText(
                entries.isEmpty()
                        ? "Open a graph or a table to see what can be added."
                        : "Nothing fits. Try another word.");
        list.getItems().setAll(rows);
        if (searching && !rows.isEmpty()) {
            select(0);
        }
    }

    private void explain(@Nullable Row row) {
        Widgets.say(help, row == null || row.entry() == null ? "" : row.entry().help());
    }

    private void pickSelected() {
        Row row = list.getSelectionModel().getSelectedItem();
        if (row != null && row.entry() != null) {
            filter.clear();
            pick.accept(row.entry());
        }
    }

    private void step(int direction) {
        List<Row> rows = list.getItems();
        for (int i = list.getSelectionModel().getSelectedIndex() + direction;
                i >= 0 && i < rows.size();
                i += direction) {
            if (rows.get(i).entry() != null) {
                select(i);
                return;
            }
        }
    }

    private void select(int index) {
        list.getSelectionModel().select(index);
        list.scrollTo(Math.max(0, index - 4));
    }

    private final class Cell extends ListCell<Row> {
        private final Label name = Widgets.label("");
        private final Label group = Widgets.label("", "hint");
        private final HBox line = Widgets.row("row", Widgets.unshrinkable(name), Widgets.spacer(), group);

        Cell() {
            setPrefWidth(0);
            name.setGraphicTextGap(10);
            name.setMnemonicParsing(false);
            LazyTooltips.install(this, () -> getUserData() instanceof PaletteEntry entry ? entry.help() : "");
            setOnDragDetected(event -> startFullDrag());
            setOnMouseClicked(event -> {
                if (event.getClickCount() % clicksToPick == 0 && getUserData() instanceof PaletteEntry entry) {
                    pick.accept(entry);
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            PaletteEntry entry = row == null ? null : row.entry();
            setText(row == null || entry != null ? null : row.label());
            setGraphic(entry == null ? null : line);
            if (row != null && entry != null) {
                name.setText(row.label());
                name.setGraphic(Widgets.icon(Icon.of(entry.type())));
                group.setText(row.group());
            }

            setUserData(entry);
            Widgets.setState(this, "group", entry == null);
        }
    }
}
