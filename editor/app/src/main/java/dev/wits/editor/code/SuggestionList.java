package dev.wits.editor.code;

import dev.wits.editor.theme.RowCell;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.code.Suggestion;
import impl.org.controlsfx.skin.AutoCompletePopup;
import impl.org.controlsfx.skin.AutoCompletePopupSkin;
import java.util.List;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.transform.Transform;
import javafx.stage.Window;

/** The list that drops from a box. It never takes the keyboard, so typing goes on under it. */
final class SuggestionList extends AutoCompletePopup<Suggestion> {
    private static final int MOST_ROWS = 9;
    private static final double LEAST_WIDTH = 270;

    private final TextBox box;
    private final ListView<?> list;

    /** A problem that comes or goes above the box moves it, and the list must go along. */
    private final ChangeListener<Transform> follower =
            (property, before, now) -> setY(getY() + now.getTy() - before.getTy());

    SuggestionList(TextBox box) {
        this.box = box;
        setVisibleRowCount(MOST_ROWS);
        setConsumeAutoHidingEvents(false);
        // Escape is left to the box, so that it does nothing else as well.
        setHideOnEscape(false);
        setSkin(new AutoCompletePopupSkin<>(this, unused -> new Row()));
        list = (ListView<?>) getSkin().getNode();
        list.setId("suggestions");
        list.setFocusTraversable(false);
        list.getStylesheets().clear();
        setOnShown(event -> box.node().localToSceneTransformProperty().addListener(follower));
        setOnHidden(event -> box.node().localToSceneTransformProperty().removeListener(follower));
    }

    /** Opens under the box, or over it if there is no room. A row of -1 highlights none. */
    void open(List<Suggestion> suggestions, int row) {
        getSuggestions().setAll(suggestions);
        Bounds anchor = box.anchor();
        Window window = box.node().getScene().getWindow();
        double height = list.getPrefHeight();
        boolean fitsBelow = anchor.getMaxY() + height <= window.getY() + window.getHeight();
        setPrefWidth(Math.max(LEAST_WIDTH, anchor.getWidth()));
        // A press in its owner leaves it open, which the button beside the box needs in order to close it.
        show(
                box.node().getParent(),
                anchor.getMinX(),
                fitsBelow ? anchor.getMaxY() + 2 : anchor.getMinY() - height - 2);
        highlight(row);
    }

    void step(int by) {
        int from = list.getSelectionModel().getSelectedIndex();
        highlight(Math.floorMod(
                from < 0 && by < 0 ? by : from + by, getSuggestions().size()));
    }

    private void highlight(int row) {
        list.getSelectionModel().clearAndSelect(row);
        list.scrollTo(Math.max(0, row - MOST_ROWS / 2));
    }

    /** Closes, and returns whether a suggestion was highlighted and so taken. */
    boolean takeHighlighted() {
        int row = list.getSelectionModel().getSelectedIndex();
        hide();
        if (row >= 0) {
            fireEvent(new SuggestionEvent<>(getSuggestions().get(row)));
        }
        return row >= 0;
    }

    private static final class Row extends RowCell<Suggestion> {
        private final Label word = Widgets.unshrinkable(Widgets.label("", "code"));
        private final Label detail = Widgets.label("", "hint");
        private final Label key = Widgets.unshrinkable(Widgets.label("Enter", "key"));
        private final HBox line = Widgets.row("row", word, Widgets.spacer(), detail, key);

        Row() {
            selectedProperty().subscribe(selected -> Widgets.setShown(key, selected));
        }

        @Override
        protected Node show(Suggestion suggestion) {
            word.setText(suggestion.word());
            detail.setText(suggestion.detail());
            return line;
        }
    }
}
