package dev.wits.editor.panel;

import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.ItemList;
import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A box over the window that finds any command or definition by a few letters of its name. */
public final class CommandPalette extends StackPane {

    private static final int ROWS = 12;

    private final Workbench bench;
    private final TextField filter = new TextField();
    private final ItemList<Choice> list = new ItemList<>("commands", Cell::new, this::choose);
    private List<Choice> choices = List.of();
    private @Nullable Node focusedBefore;

    /** A command, or with an icon a definition. */
    private record Choice(
            String label,
            String place,
            String keys,
            @Nullable Icon icon,
            boolean isPossible,
            Runnable action) {}

    public CommandPalette(Workbench bench) {
        this.bench = bench;
        filter.setId("command-filter");
        filter.textProperty().addListener(unused -> showMatches());

        list.setFocusTraversable(false);

        VBox.setMargin(filter, new Insets(0, 10, 8, 10));
        VBox box = Widgets.styled(new VBox(filter, list), "floating", "command-palette");
        box.setMaxSize(600, USE_PREF_SIZE);
        box.setOnMousePressed(Event::consume);
        setAlignment(Pos.TOP_CENTER);
        getStyleClass().add("scrim");
        getChildren().add(box);
        setVisible(false);
        setOnMousePressed(event -> close());
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        // Shortcuts such as Delete must not reach the graph underneath.
        addEventHandler(KeyEvent.KEY_PRESSED, Event::consume);
    }

    /** Opens it on everything. */
    public void searchAll() {
        open("Search or run a command", Stream.concat(commands(), definitions()));
    }

    /** Opens it on the definitions alone. */
    public void searchDefinitions() {
        open("Go to a tree, a machine, a test…", definitions());
    }

    private void open(String prompt, Stream<Choice> offered) {
        // What can be done may depend on where the keyboard is, so that is worked out before it moves.
        close();
        choices = offered.toList();
        focusedBefore = getScene().getFocusOwner();
        filter.setPromptText(prompt);
        filter.clear();
        showMatches();
        setVisible(true);
        filter.requestFocus();
    }

    private void close() {
        if (isVisible() && focusedBefore != null) {
            focusedBefore.requestFocus();
        }
        setVisible(false);
    }

    private Stream<Choice> commands() {
        return Stream.of(Slot.values())
                .flatMap(slot -> bench.commands().in(slot).stream()
                        .map(command -> new Choice(
                                command.label(),
                                slot.submenu().isEmpty() ? slot.menu() : slot.menu() + " › " + slot.submenu(),
                                command.keys(),
                                null,
                                command.isPossible(),
                                command::run)));
    }

    private Stream<Choice> definitions() {
        EditorSession session = bench.session();
        return session.outline().definitions().stream()
                .sorted(Comparator.comparing(DefinitionGroup::of))
                .map(definition -> new Choice(
                        DefinitionGroup.labelOf(definition),
                        DefinitionGroup.of(definition).heading,
                        "",
                        Icon.of(definition),
                        true,
                        () -> session.follow(definition)
                                .ifPresent(now -> bench.navigator().open(Address.of(now)))));
    }

    private void showMatches() {
        record Match(Choice choice, int distance) {}
        SearchQuery query = SearchQuery.of(filter.getText());
        List<Match> matches = new ArrayList<>();
        for (Choice choice : choices) {
            query.distanceTo(choice.label(), choice.place())
                    .ifPresent(distance -> matches.add(new Match(choice, distance)));
        }
        matches.sort(Comparator.comparingInt(Match::distance)
                .thenComparing(match -> !match.choice().isPossible()));
        list.show(matches.stream().map(Match::choice).toList(), "Nothing has that name. Try fewer letters.");
        list.setPrefHeight(ItemList.ROW_HEIGHT * (matches.isEmpty() ? 2 : Math.min(ROWS, matches.size())) + 6);
        select(0);
    }

    private void key(KeyEvent event) {
        int selected = list.getSelectionModel().getSelectedIndex();
        int count = Math.max(1, list.getItems().size());
        switch (event.getCode()) {
            case ENTER -> list.selected().ifPresent(this::choose);
            case DOWN, TAB -> select((selected + 1) % count);
            case UP -> select(Math.floorMod(selected - 1, count));
            case PAGE_DOWN -> select(Math.min(count - 1, selected + ROWS));
            case PAGE_UP -> select(Math.max(0, selected - ROWS));
            case ESCAPE -> close();
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void select(int index) {
        list.getSelectionModel().select(index);
        list.scrollTo(Math.max(0, index - ROWS / 2));
    }

    private void choose(Choice choice) {
        if (choice.isPossible()) {
            close();
            choice.action().run();
        }
    }

    private static final class Cell extends RowCell<Choice> {
        private final Label label = new Label();
        private final Label place = Widgets.unshrinkable(Widgets.label("", "hint"));
        private final Label keys = Widgets.unshrinkable(Widgets.label("", "hint"));
        private final HBox row = Widgets.row("row", label, place, Widgets.spacer(), keys);

        @Override
        protected Node show(Choice choice) {
            label.setText(choice.label());
            label.setGraphic(Widgets.icon(
                    Objects.requireNonNullElse(choice.icon(), new Icon(MaterialDesignC.CHEVRON_RIGHT, Tone.FAINT))));
            place.setText(choice.place() + (choice.isPossible() ? "" : "  ·  not now"));
            keys.setText(choice.keys());
            row.setOpacity(choice.isPossible() ? 1 : 0.6);
            return row;
        }
    }
}
