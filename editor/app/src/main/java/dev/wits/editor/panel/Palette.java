package dev.wits.editor.panel;

import dev.wits.diagram.Words;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Icon;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.PaletteEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The nodes that can be added. A dragged cell carries its entry as user data, for a canvas to pick up. */
public final class Palette extends VBox {
    private final TextField filter = new TextField();
    private final ListView<Row> list = new ListView<>();
    private final Consumer<PaletteEntry> add;
    private List<PaletteEntry> entries = List.of();

    /** An entry, or without one a group's heading. */
    private record Row(String label, @Nullable PaletteEntry entry) {}

    /** Double-click and Enter hand an entry to {@code add}. */
    public Palette(Session session, Consumer<PaletteEntry> add) {
        this.add = add;
        filter.setId("palette-filter");
        filter.setPromptText("Filter nodes");
        filter.textProperty().addListener(unused -> showMatches());
        filter.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        list.setId("palette");
        list.setPlaceholder(Widgets.placeholder("No node has that name.\nPress Escape to see them all."));
        list.setCellFactory(unused -> new Cell());
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        setMargin(filter, new Insets(0, 12, 6, 12));
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(Widgets.header(Widgets.heading("Palette")), filter, list);
        session.watch(() -> {
            List<PaletteEntry> latest = PaletteEntry.allOf(session.declarations());
            if (!latest.equals(entries)) {
                entries = latest;
                showMatches();
            }
        });
    }

    /** Puts the caret in the filter. */
    public void search() {
        filter.requestFocus();
        filter.selectAll();
    }

    private void showMatches() {
        String typed = filter.getText();
        List<Row> rows = new ArrayList<>();
        String group = "";
        for (PaletteEntry entry : entries) {
            if (entry.matches(typed)) {
                if (!entry.group().equals(group)) {
                    group = entry.group();
                    rows.add(new Row(group, null));
                }
                rows.add(new Row(Words.of(entry.name()), entry));
            }
        }
        list.getItems().setAll(rows);
        if (!typed.isBlank()) {
            list.getSelectionModel()
                    .select(rows.stream()
                            .filter(row -> row.entry() != null && row.entry().isNamed(typed))
                            .map(rows::indexOf)
                            .findFirst()
                            .orElse(1));
            list.scrollTo(0);
        }
    }

    private void key(KeyEvent event) {
        switch (event.getCode()) {
            case ENTER -> {
                Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                        .map(Row::entry)
                        .ifPresent(entry -> {
                            filter.clear();
                            add.accept(entry);
                        });
            }
            case DOWN -> step(1);
            case UP -> step(-1);
            case ESCAPE -> filter.clear();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void step(int direction) {
        List<Row> rows = list.getItems();
        for (int i = list.getSelectionModel().getSelectedIndex() + direction;
                i >= 0 && i < rows.size();
                i += direction) {
            if (rows.get(i).entry() != null) {
                list.getSelectionModel().select(i);
                list.scrollTo(Math.max(0, i - 4));
                return;
            }
        }
    }

    private final class Cell extends ListCell<Row> {
        Cell() {
            setPrefWidth(0);
            setOnDragDetected(event -> startFullDrag());
            setOnMouseClicked(event -> {
                if (event.getClickCount() % 2 == 0 && getUserData() instanceof PaletteEntry entry) {
                    add.accept(entry);
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            PaletteEntry entry = row == null ? null : row.entry();
            setText(row == null ? null : row.label());
            setGraphic(entry == null ? null : Icon.of(entry.type()).node());
            setTooltip(entry == null || entry.help().isEmpty() ? null : Widgets.tooltip(entry.help()));
            setUserData(entry);
            Widgets.setState(this, "group", entry == null);
        }
    }
}
