package dev.wits.editor.world;

import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.Shape;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;

/** Shows and hides the layers that a game has drawn in. */
final class LayerMenu {
    private final Set<String> known = new TreeSet<>();
    private final Set<String> hidden = new HashSet<>();
    private final VBox boxes = Widgets.column("layer-list");
    private final PopOver menu = new PopOver(boxes);
    private final Runnable changed;

    LayerMenu(Runnable changed) {
        this.changed = changed;
        menu.setArrowLocation(PopOver.ArrowLocation.TOP_RIGHT);
        menu.setDetachable(false);
        menu.setAnimated(false);
        // An arrow and round corners would stand on white, on a desktop that has no transparency.
        menu.setArrowSize(0);
        menu.setCornerRadius(0);
        menu.getRoot().getStylesheets().clear();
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

    /** Opens it or closes it. It stays open after a choice, since whoever hides one layer often hides another. */
    void toggleUnder(Node button) {
        if (menu.isShowing()) {
            menu.hide();
        } else {
            boxes.getChildren().setAll(known.stream().map(this::boxFor).toList());
            menu.show(button, -2);
        }
    }

    private CheckBox boxFor(String layer) {
        CheckBox box = new CheckBox(layer);
        box.setMnemonicParsing(false);
        box.setSelected(!hidden.contains(layer));
        box.setOnAction(event -> {
            if (!hidden.remove(layer)) {
                hidden.add(layer);
            }
            changed.run();
        });
        return box;
    }
}
