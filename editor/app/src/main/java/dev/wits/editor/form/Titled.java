package dev.wits.editor.form;

import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A block on a card under a heading, which goes whenever the block hides itself. */
public final class Titled implements Block {
    private final Block block;
    private final VBox root;

    public Titled(String title, String help, Block block) {
        this.block = block;
        Label heading = Widgets.unshrinkable(Widgets.heading(title));
        HBox top = Widgets.row("section-title", heading, Widgets.label(help, "hint"));
        root = Widgets.column("form-section", top, Widgets.column("form-card", block.node()));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void show(Element element) {
        block.show(element);
        Widgets.setShown(root, block.node().isVisible());
    }
}
