package dev.wits.editor.world;

import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;

/** Shows and hides the layers that a game has drawn in. */
final class LayerMenu {
    static final String LABELS = "Labels";
    private static final String EVERYONES = "Everyone's senses and paths";

    private final Set<String> known = new TreeSet<>();
    private final Set<String> hidden = new HashSet<>();
    private final VBox boxes = Widgets.column("layer-list");
    private final PopOver menu = new PopOver(boxes);
    private final Runnable changed;
    private boolean showsEveryones;
    private boolean hasOwned;

    LayerMenu(Runnable changed) {
        this.changed = changed;
        menu.setArrowLocation(PopOver.ArrowLocation.RIGHT_CENTER);
        menu.setDetachable(false);
        menu.setAnimated(false);
        // An arrow and round corners would stand on white, on a desktop that has no transparency.
        menu.setArrowSize(0);
        menu.setCornerRadius(0);
        menu.getRoot().getStylesheets().clear();
    }

    /** Returns the shapes that are on show. A layer stays in the menu once it has been seen, so that the menu holds still. */
    List<Shape> filter(List<Shape> shapes, @Nullable Long followed) {
        List<Shape> shown = new ArrayList<>();
        for (Shape shape : shapes) {
            hasOwned |= shape.owner() != null;
            boolean isWanted =
                    showsEveryones || shape.owner() == null || shape.owner().equals(followed);
            if ((shape.layer() == null || shows(shape.layer())) && isWanted) {
                shown.add(shape);
            }
        }
        return shown;
    }

    /** Returns whether a layer is on show, and lists it from now on. */
    boolean shows(String layer) {
        known.add(layer);
        return !hidden.contains(layer);
    }

    /** Forgets the layers of a game that is over, but not which to hide. */
    void clear() {
        known.clear();
        hasOwned = false;
    }

    /** Opens it or closes it. It stays open after a choice, since whoever hides one layer often hides another. */
    void toggleBeside(Node button) {
        if (menu.isShowing()) {
            menu.hide();
            return;
        }
        boxes.getChildren().setAll(known.stream().map(this::boxFor).toList());
        if (hasOwned) {
            CheckBox everyones = box(EVERYONES, showsEveryones, () -> showsEveryones = !showsEveryones);
            boxes.getChildren().addAll(0, List.of(everyones, new Separator()));
        }
        menu.show(button, -10);
    }

    private CheckBox boxFor(String layer) {
        return box(layer, !hidden.contains(layer), () -> {
            if (!hidden.remove(layer)) {
                hidden.add(layer);
            }
        });
    }

    private CheckBox box(String label, boolean selected, Runnable toggle) {
        CheckBox box = new CheckBox(label);
        box.setMnemonicParsing(false);
        box.setSelected(selected);
        box.setOnAction(event -> {
            toggle.run();
            changed.run();
        });
        return box;
    }
}
