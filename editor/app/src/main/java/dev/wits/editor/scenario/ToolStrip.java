package dev.wits.editor.scenario;

import dev.wits.editor.theme.Widgets;
import dev.wits.editor.world.StoreyChooser;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The bar over a level: its tools, its size, and whether Play starts it. */
final class ToolStrip extends HBox {
    /** In a narrower bar, as beside a running game, the tools go without their names. */
    private static final double ROOM_FOR_NAMES = 780;

    private final ScenarioPage page;
    private final ScenarioCommands commands;
    private final Map<Tool, Button> tools = new EnumMap<>(Tool.class);
    private final Button size;
    private final Button navmesh;
    private final Button play;
    private final Label played =
            Widgets.styled(new Label("Play starts here", new FontIcon(MaterialDesignC.CHECK)), "played");

    ToolStrip(ScenarioPage page, ScenarioCommands commands, StoreyChooser storeys) {
        this.page = page;
        this.commands = commands;
        getStyleClass().add("tool-strip");
        for (Tool tool : Tool.values()) {
            Button button = Widgets.styled(commands.tool(tool).button(tool.symbol), "flat");
            button.setId("tool-" + tool.name().toLowerCase(Locale.ROOT));
            button.setText(tool.label);
            button.contentDisplayProperty()
                    .bind(widthProperty()
                            .map(width -> width.doubleValue() < ROOM_FOR_NAMES
                                    ? ContentDisplay.GRAPHIC_ONLY
                                    : ContentDisplay.LEFT));
            tools.put(tool, button);
        }
        size = Widgets.styled(commands.resize.button(MaterialDesignR.RESIZE), "flat");
        navmesh = Widgets.styled(commands.navmesh.button(MaterialDesignV.VECTOR_TRIANGLE), "flat");
        navmesh.setId("navmesh-settings");
        navmesh.setText(commands.navmesh.label());
        play = Widgets.styled(commands.play.button(MaterialDesignP.PLAY_OUTLINE), "flat");
        play.setText("Start Play here");
        getChildren().addAll(tools.values());
        getChildren().addAll(storeys, Widgets.spacer(), size, navmesh, play, played);
    }

    void show() {
        commands.refresh();
        ActiveTool hand = page.hand;
        tools.forEach((tool, button) -> Widgets.setState(
                button, "held", tool == hand.tool() && hand.entry().isEmpty()));
        size.setText(page.level()
                .map(level -> level.width() + " × " + level.height())
                .orElse(""));
        Widgets.setShown(size, page.level().isPresent());
        Widgets.setShown(navmesh, page.hasMesh());
        tools.forEach((tool, button) -> Widgets.setShown(button, !tool.paints() || !page.hasMesh()));
        boolean isPlayed = commands.isPlayed(page);
        Widgets.setShown(play, !isPlayed);
        Widgets.setShown(played, isPlayed);
    }
}
