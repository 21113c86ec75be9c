package dev.wits.editor.canvas;

import dev.wits.diagram.paint.Box;
import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.PaletteEntry;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The layer over a canvas, on which one small box at a time is shown until the keyboard leaves it. */
final class PopupLayer extends Pane {
    static final double SEARCH_WIDTH = 340;
    private static final double SEARCH_HEIGHT = 380;

    private final GraphCanvas canvas;

    PopupLayer(GraphCanvas canvas) {
        this.canvas = canvas;
        setPickOnBounds(false);
        addEventFilter(KeyEvent.KEY_PRESSED, new KeyBindings().on(KeyCode.ESCAPE, canvas::requestFocus));
    }

    /** Shows a search box at a point of the diagram. */
    void search(Point2D at, List<PaletteEntry> entries, Consumer<PaletteEntry> pick) {
        EntryList list = new EntryList("search", entry -> {
            canvas.requestFocus();
            pick.accept(entry);
        });
        list.show(entries);
        show(Widgets.styled(list, "floating"), at.getX(), at.getY(), SEARCH_WIDTH, SEARCH_HEIGHT);
        list.startSearching();
    }

    /** Shows a text box over something. Each keystroke is passed on, and Enter without Shift ends it. */
    void write(Box over, String text, Consumer<String> typed) {
        TextArea box = Widgets.styled(new TextArea(text), "floating-text");
        box.setId("annotation");
        box.setWrapText(true);
        box.textProperty().addListener((property, before, now) -> typed.accept(now));
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                event.consume();
                if (event.isShiftDown()) {
                    box.replaceSelection("\n");
                } else {
                    canvas.requestFocus();
                }
            }
        });
        double width = Math.max(200, over.width() * canvas.scale());
        show(box, over.x(), over.y(), width, Math.max(72, over.height() * canvas.scale()));
        box.requestFocus();
        box.selectAll();
    }

    private void show(Region box, double x, double y, double width, double height) {
        Point2D corner = canvas.toCanvas(x, y);
        double fitting = Math.min(height, canvas.getHeight());
        box.setPrefSize(width, fitting);
        box.relocate(
                Math.rint(Math.max(0, Math.min(corner.getX(), canvas.getWidth() - width - 8))),
                Math.rint(Math.max(0, Math.min(corner.getY(), canvas.getHeight() - fitting - 8))));
        getChildren().setAll(box);
        ObservableValue<Node> owner = getScene().focusOwnerProperty();
        owner.addListener(new ChangeListener<>() {
            @Override
            public void changed(ObservableValue<? extends Node> unused, Node before, @Nullable Node now) {
                if (!isInside(now, box)) {
                    owner.removeListener(this);
                    // The scene is in the middle of moving the focus.
                    Platform.runLater(() -> getChildren().remove(box));
                }
            }
        });
    }

    private static boolean isInside(@Nullable Node node, Node box) {
        return node != null && (node.equals(box) || isInside(node.getParent(), box));
    }
}
