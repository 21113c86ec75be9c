package dev.wits.editor.code;

import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.code.Suggestion;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.value.ChangeListener;
import javafx.event.Event;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Transform;
import org.jspecify.annotations.Nullable;

/**
 * The list that drops from a box. A window has one. It lies in the window's own scene and never takes the keyboard, so
 * typing goes on under it.
 */
final class SuggestionList extends VBox {
    private static final double ROW_HEIGHT = 24;
    private static final int MOST_ROWS = 9;
    private static final double LEAST_WIDTH = 270;
    private static final double MARGIN = 6;

    private final ListView<Suggestion> list = new ListView<>() {
        @Override
        public void requestFocus() {}
    };
    private final Label keys = Widgets.styled(new Label(), "keys");
    /** A problem that comes or goes above the box moves it, and the list must go along. */
    private final ChangeListener<Transform> follower =
            (property, before, now) -> setLayoutY(getLayoutY() + now.getTy() - before.getTy());

    private @Nullable Node owner;
    private Consumer<Suggestion> taker = suggestion -> {};

    private SuggestionList(Scene scene) {
        setId("suggestions");
        setManaged(false);
        list.setFocusTraversable(false);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setCellFactory(unused -> new Row());
        getChildren().addAll(list, keys);
        ((Pane) scene.getRoot()).getChildren().add(this);
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, this::closeUnlessOver);
        scene.addEventFilter(ScrollEvent.SCROLL, this::closeUnlessOver);
    }

    static SuggestionList of(Scene scene) {
        return (SuggestionList)
                scene.getProperties().computeIfAbsent(SuggestionList.class, key -> new SuggestionList(scene));
    }

    private void closeUnlessOver(Event event) {
        Node at = event.getTarget() instanceof Node target ? target : null;
        while (at != null && !at.equals(this) && !at.getStyleClass().contains(Dropdown.OPENER)) {
            at = at.getParent();
        }
        if (at == null) {
            close();
        }
    }

    /** Opens under a place on the screen, or over it if there is no room. A row of -1 highlights none. */
    void open(Node box, Bounds anchor, List<Suggestion> suggestions, int row, Consumer<Suggestion> onTaken) {
        close();
        owner = box;
        taker = onTaken;
        list.getItems().setAll(suggestions);
        list.setPrefHeight(Math.min(MOST_ROWS, suggestions.size()) * ROW_HEIGHT + 2);
        highlight(row);
        list.scrollTo(Math.max(0, row - MOST_ROWS / 2));
        setVisible(true);
        toFront();
        applyCss();
        Bounds at = getParent().screenToLocal(anchor);
        double width = Math.max(LEAST_WIDTH, at.getWidth());
        double height = prefHeight(width);
        boolean fitsBelow = at.getMaxY() + height + MARGIN <= getScene().getHeight();
        resizeRelocate(
                Math.rint(Math.min(at.getMinX(), getScene().getWidth() - width - MARGIN)),
                Math.rint(fitsBelow ? at.getMaxY() + 2 : at.getMinY() - height - 2),
                width,
                height);
        layout();
        box.localToSceneTransformProperty().addListener(follower);
    }

    boolean isOpenFor(Node box) {
        return box.equals(owner);
    }

    void close() {
        if (owner != null) {
            owner.localToSceneTransformProperty().removeListener(follower);
        }
        owner = null;
        setVisible(false);
    }

    void step(int by) {
        int count = list.getItems().size();
        int from = list.getSelectionModel().getSelectedIndex();
        int row = Math.floorMod(from < 0 && by < 0 ? by : from + by, count);
        highlight(row);
        list.scrollTo(Math.max(0, row - MOST_ROWS / 2));
    }

    private void highlight(int row) {
        list.getSelectionModel().clearSelection();
        if (row >= 0) {
            list.getSelectionModel().select(row);
        }
        keys.setText((row < 0 ? "↓ to choose" : "Enter to take it") + "  ·  Esc to close");
    }

    /** Closes, and returns whether a suggestion was highlighted and so taken. */
    boolean takeHighlighted() {
        Suggestion highlighted = list.getSelectionModel().getSelectedItem();
        take(highlighted);
        return highlighted != null;
    }

    private void take(@Nullable Suggestion suggestion) {
        close();
        if (suggestion != null) {
            taker.accept(suggestion);
        }
    }

    private final class Row extends ListCell<Suggestion> {
        private final Label word = Widgets.styled(new Label(), "code");
        private final Label detail = Widgets.styled(new Label(), "hint");
        private final HBox line = new HBox(8, word, Widgets.spacer(), detail);

        Row() {
            setPrefWidth(0);
            word.setMinWidth(USE_PREF_SIZE);
            line.setAlignment(Pos.CENTER_LEFT);
            setOnMouseClicked(event -> take(getItem()));
        }

        @Override
        protected void updateItem(@Nullable Suggestion suggestion, boolean empty) {
            super.updateItem(suggestion, empty);
            setGraphic(suggestion == null ? null : line);
            if (suggestion != null) {
                word.setText(suggestion.word());
                detail.setText(suggestion.detail());
            }
        }
    }
}
