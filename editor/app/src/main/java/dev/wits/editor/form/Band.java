package dev.wits.editor.form;

import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A block that is its own node. */
public abstract class Band extends VBox implements FormBlock {
    @Override
    public final Node node() {
        return this;
    }
}
