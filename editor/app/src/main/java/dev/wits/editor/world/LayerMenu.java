package dev.wits.editor.world;

import dev.wits.protocol.message.Shape;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javafx.application.Platform;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;

/** Shows and hides the layers that a game has drawn in. */
final class LayerMenu {
    private final Set<String> known = new TreeSet<>();
    private final Set<String> hidden = new HashSet<>();
    private final ContextMenu menu = new ContextMenu();
    private final Runnable changed;

    LayerMenu(Runnable changed) {
        this.changed = changed;
    }

    /** Returns the shapes that are on show. A layer stays in the menu once it has been seen, so that the menu holds still. */
    List<Shape> filter(List<Shape> shapes) {
        shapes.stream().map(Shape::layer).filter(Objects::nonNull).forEach(known::add);
        return hidden.isEmpty()
                ? shapes
                : shapes.stream()
                        .filter(shape -> !hidden.contains(shape.layer()))
                        .toList();
    }

    /** Does the same for a layer of the editor's own. */
    <T> List<T> filter(String layer, List<T> contents) {
        if (!contents.isEmpty()) {
            known.add(layer);
        }
        return hidden.contains(layer) ? List.of() : contents;
    }

    boolean isEmpty() {
        return known.isEmpty();
    }

    /** Forgets the layers of a game that is over, but not which to hide. */
    void clear() {
        known.clear();
    }

    void showUnder(Node button) {
        menu.getItems()
                .setAll(known.stream().map(layer -> itemFor(layer, button)).toList());
        menu.show(button, Side.BOTTOM, 0, 2);
    }

    private CheckMenuItem itemFor(String layer, Node button) {
        CheckMenuItem item = new CheckMenuItem(layer);
        item.setMnemonicParsing(false);
        item.setSelected(!hidden.contains(layer));
        item.setOnAction(event -> {
            if (!hidden.remove(layer)) {
                hidden.add(layer);
            }
            changed.run();
            // A menu closes after each choice, but whoever hides one layer often hides another.
            Platform.runLater(() -> menu.show(button, Side.BOTTOM, 0, 2));
        });
        return item;
    }
}
