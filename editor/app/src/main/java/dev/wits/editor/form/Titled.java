package dev.wits.editor.form;

import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A block on a card under a heading, which goes whenever the block hides itself. */
public final class Titled implements Block {
    private final Block block;
    private final VBox root;

    public Titled(String title, String help, Block block) {
        this.block = block;
        Label heading = Widgets.heading(title);
        heading.setMinWidth(Region.USE_PREF_SIZE);
        HBox top = Widgets.styled(new HBox(heading, Widgets.styled(new Label(help), "hint")), "section-title");
        root = Widgets.styled(new VBox(top, Widgets.styled(new VBox(block.node()), "form-card")), "form-section");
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
