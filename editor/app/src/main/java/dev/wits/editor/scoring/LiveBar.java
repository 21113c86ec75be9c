package dev.wits.editor.scoring;

import dev.wits.editor.theme.Widgets;
import dev.wits.editor.world.ShownGame;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Decision;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Says, over a page of scores, that they are a game's and whose, and lets the designer turn to the preview. */
final class LiveBar extends HBox {
    private final Label badge = Widgets.unshrinkable(Widgets.label("", "live-badge"));
    private final Label text = Widgets.label("", "hint");
    private final Button turn = Widgets.unshrinkable(Widgets.styled(new Button(), "small"));
    private boolean previewing;

    LiveBar(Runnable turned) {
        badge.setId("live-badge");
        text.setId("live-scores");
        turn.setId("live-or-preview");
        turn.setFocusTraversable(false);
        turn.setOnAction(event -> {
            previewing = !previewing;
            turned.run();
        });
        setMinWidth(0);
        getStyleClass().add("live-bar");
        getChildren().addAll(badge, text, Widgets.spacer(), turn);
        hide();
    }

    boolean isPreviewing() {
        return previewing;
    }

    /** The next game starts with its own scores. */
    void hide() {
        previewing = false;
        Widgets.setShown(this, false);
    }

    void show(ShownGame sight, @Nullable Decision decision) {
        Widgets.setShown(this, true);
        Widgets.setState(badge, "preview", previewing);
        badge.setText(previewing ? "Preview" : sight.present() ? "Live" : "Recorded");
        turn.setText(previewing ? "Show the game's" : "What if…");
        text.setText(previewing ? "These scores are supposed, and not the game's." : whose(sight.agent(), decision));
    }

    private static String whose(@Nullable AgentInfo agent, @Nullable Decision decision) {
        if (agent == null) {
            return "No agent is followed. Click one in the world.";
        }
        return decision == null
                ? agent.name() + " has not been seen to use this."
                : "The scores of " + agent.name() + ", from tick " + decision.tick() + ".";
    }
}
