package dev.wits.editor.form;

import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A block on a card under a heading, which goes whenever the block hides itself. */
public final class TitledBlock extends Band {
    private final FormBlock block;

    public TitledBlock(String title, String help, FormBlock block) {
        this.block = block;
        Label heading = Widgets.unshrinkable(Widgets.heading(title));
        HBox top = Widgets.row("section-title", heading, Widgets.label(help, "hint"));
        getStyleClass().add("form-section");
        getChildren().addAll(top, Widgets.column("form-card", block.node()));
    }

    @Override
    public void show(Element element) {
        block.show(element);
        Widgets.setShown(this, block.node().isVisible());
    }
}
