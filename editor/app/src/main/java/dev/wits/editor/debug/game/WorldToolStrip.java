package dev.wits.editor.debug.game;

import dev.wits.editor.theme.Widgets;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;

/** The world's tools, one under another, and the button for its layers. It shows only what the game offers. */
final class WorldToolStrip extends VBox {
    private final Map<WorldTool, ToggleButton> buttons = new EnumMap<>(WorldTool.class);

    WorldToolStrip(Consumer<WorldTool> choose, Consumer<Node> toggleLayers) {
        getStyleClass().add("world-strip");
        ToggleGroup group = new ToggleGroup();
        for (WorldTool tool : WorldTool.values()) {
            ToggleButton button = Widgets.toggle("world-" + tool.name().toLowerCase(Locale.ROOT), tool.label, group);
            button.setOnAction(event -> choose.accept(tool));
            buttons.put(tool, button);
            add(button);
        }
        Button layers = new Button("Layers");
        layers.setId("world-layers");
        layers.setOnAction(event -> toggleLayers.accept(layers));
        add(layers);
    }

    private void add(ButtonBase button) {
        button.setMaxWidth(Double.MAX_VALUE);
        getChildren().add(button);
    }

    void show(WorldTool chosen, LiveControls controls) {
        buttons.forEach((tool, button) -> {
            Widgets.setShown(button, tool.isOfferedBy(controls));
            button.setSelected(tool == chosen);
        });
    }
}
