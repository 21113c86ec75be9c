package dev.wits.editor.debug;

import dev.wits.editor.session.Command;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Request;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The commands that run the game, and the bar of buttons for them. */
public final class RunControls extends HBox {
    private final Debugger debugger;
    private final Command play;
    private final Command resume;
    private final Command pause;
    private final Command stepNode;
    private final Command stepTick;
    private final Command restart;
    private final Command stop;
    private final ComboBox<AgentInfo> following = new ComboBox<>();
    private boolean showing;

    /** {@code start} saves the project and plays it. */
    public RunControls(Debugger debugger, Follower follower, Runnable start) {
        this.debugger = debugger;
        play = new Command("Play", "F5", () -> !debugger.isPlaying(), start);
        resume = new Command("Continue", "F8", debugger::isStopped, () -> debugger.send(new Request.Continue()));
        pause = new Command(
                "Pause",
                "F6",
                () -> debugger.game().isPresent() && !debugger.isStopped(),
                () -> debugger.send(new Request.Pause()));
        stepNode = new Command("Step node", "F7", debugger::isStopped, () -> debugger.send(new Request.StepNode()));
        stepTick =
                new Command("Step tick", "Shift+F7", debugger::isStopped, () -> debugger.send(new Request.StepTick()));
        restart = new Command("Restart", "Shortcut+Shift+F5", debugger::isPlaying, start);
        stop = new Command("Stop", "Shift+F5", debugger::isPlaying, debugger::stop);

        Button playButton = Widgets.styled(button(play, MaterialDesignP.PLAY), "go");
        Button resumeButton = Widgets.styled(button(resume, MaterialDesignP.PLAY), "go");
        Button pauseButton = button(pause, MaterialDesignP.PAUSE);
        // One of the three is shown at a time, in one place, so that the others never move.
        StackPane first = new StackPane(playButton, resumeButton, pauseButton);
        first.getChildren().forEach(button -> ((Button) button).setMaxWidth(Double.MAX_VALUE));
        Label label = Widgets.styled(new Label("Following"), "muted");
        setMargin(label, new Insets(0, 0, 0, 6));
        setUpFollowing(follower);
        getStyleClass().add("run-bar");
        getChildren()
                .addAll(
                        first,
                        stepNode.button(),
                        stepTick.button(),
                        Widgets.styled(button(stop, MaterialDesignS.STOP), "stop"),
                        label,
                        following);
        debugger.watch(() -> {
            commands().forEach(Command::refresh);
            playButton.setVisible(!debugger.isPlaying());
            resumeButton.setVisible(debugger.isStopped());
            pauseButton.setVisible(debugger.isPlaying() && !debugger.isStopped());
            showAgents();
        });
    }

    public List<Command> commands() {
        return List.of(play, resume, pause, stepNode, stepTick, restart, stop);
    }

    private static Button button(Command command, Ikon symbol) {
        Button button = command.button();
        button.setGraphic(new FontIcon(symbol));
        return button;
    }

    private void setUpFollowing(Follower follower) {
        following.setId("following");
        following.setFocusTraversable(false);
        following.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable AgentInfo agent) {
                return agent == null ? "" : agent.name();
            }

            @Override
            public AgentInfo fromString(String name) {
                throw new UnsupportedOperationException("The box is not editable.");
            }
        });
        following.valueProperty().addListener((property, before, agent) -> {
            if (!showing && agent != null) {
                follower.follow(agent.id());
            }
        });
    }

    private void showAgents() {
        showing = true;
        List<AgentInfo> agents = debugger.game().map(GameState::agents).orElse(List.of());
        if (!agents.equals(following.getItems())) {
            following.getItems().setAll(agents);
        }
        if (!following.isShowing()) {
            following.setValue(debugger.game().flatMap(GameState::followed).orElse(null));
        }
        following.setDisable(agents.isEmpty());
        showing = false;
    }
}
