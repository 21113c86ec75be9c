package dev.wits.editor.frame;

import dev.wits.editor.theme.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;

/** A place for one panel at a time. Without one it takes no room, and a folded panel costs no styling or layout. */
final class PanelHolder extends StackPane {
    PanelHolder(String id) {
        setId(id);
        Rectangle edge = new Rectangle();
        edge.widthProperty().bind(widthProperty());
        edge.heightProperty().bind(heightProperty());
        setClip(edge);
        Widgets.setShown(this, false);
    }

    void show(Optional<? extends Region> panel) {
        List<? extends Region> wanted = panel.stream().toList();
        if (wanted.equals(getChildren())) {
            return;
        }
        wanted.forEach(shown -> shown.setMinSize(0, 0));
        getChildren().setAll(wanted);
        Widgets.setShown(this, panel.isPresent());
        // What a scroll pane holds joins the scene only with its skin, and a command may be about to focus that.
        if (getScene() != null) {
            applyCss();
        }
    }
}
