package dev.wits.editor.debug.game;

import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;

/** The world or, until there is one, how to get it. */
public final class WorldPanel extends StackPane {
    private static final String INVITATION =
            "Press Play (F5) to watch the game here.\nOr attach to one that runs, or open a recording.";

    public WorldPanel(Workbench bench, Debugger debugger, AgentFollower follower) {
        WorldView world = new WorldView(bench, debugger, follower::follow);
        Label hint = Widgets.placeholder("");
        getStyleClass().add("well");
        getChildren().addAll(world, hint);
        debugger.watch(() -> {
            world.setVisible(debugger.game().isPresent());
            Widgets.say(hint, world.isVisible() ? "" : debugger.isPlaying() ? "Starting the game…" : INVITATION);
        });
    }
}
