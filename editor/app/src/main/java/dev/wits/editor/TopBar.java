package dev.wits.editor;

import dev.wits.editor.session.Command;
import dev.wits.editor.theme.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The menus, the layouts, the buttons for the commonest commands, and the way into the command palette. */
final class TopBar extends HBox {
    /** Narrower than this, the search box shrinks to its icon. */
    private static final double ROOMY = 1520;

    /** Narrower than this, the buttons that repeat the File and Edit menus go too. */
    private static final double TIGHT = 1340;

    TopBar(Node menus, List<Button> tools, Region layouts, Region run, Command search) {
        Label keys = Widgets.label(search.keys(), "hint");
        Label prompt = Widgets.label("Find or do anything", "hint");
        Button box = Widgets.styled(new Button("", new HBox(12, prompt, keys)), "search-box");
        box.setId("search-box");
        box.setAccessibleText(prompt.getText());
        box.setFocusTraversable(false);
        box.setOnAction(event -> search.run());
        Button icon = search.iconButton(MaterialDesignM.MAGNIFY);
        widthProperty().subscribe(width -> {
            Widgets.setShown(box, width.doubleValue() >= ROOMY);
            Widgets.setState(this, "tight", width.doubleValue() < TIGHT);
            Widgets.setShown(icon, width.doubleValue() < ROOMY);
            tools.forEach(tool -> Widgets.setShown(tool, width.doubleValue() >= TIGHT));
        });
        HBox left = Widgets.row("tools", menus);
        left.getChildren().addAll(tools);
        Stream.of(left, layouts, run, box).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        setMinWidth(0);
        getStyleClass().add("top-bar");
        getChildren().addAll(left, layouts, Widgets.spacer(), run, Widgets.spacer(), box, icon);
    }
}
