package dev.wits.editor.debug.game;

import dev.wits.editor.session.Command;
import dev.wits.editor.theme.Widgets;
import dev.wits.protocol.message.Request;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** The commands that run the game, and the bar of buttons for them. */
public final class RunControls extends HBox {
    private final List<Command> commands;

    /** {@code start} saves the project and plays it, and {@code chooseGame} asks for one to attach to. */
    public RunControls(Debugger debugger, Runnable start, Runnable chooseGame) {
        Command play = new Command("Play", "F5", () -> !debugger.isPlaying(), start);
        Command resume =
                new Command("Continue", "F8", debugger::isStopped, () -> debugger.drive(new Request.Continue()));
        Command pause = new Command(
                "Pause",
                "F6",
                () -> debugger.isAttached() && !debugger.isStopped(),
                () -> debugger.drive(new Request.Pause()));
        Command stepNode =
                new Command("Step node", "F7", debugger::isStopped, () -> debugger.drive(new Request.StepNode()));
        Command stepTick =
                new Command("Step tick", "Shift+F7", debugger::isStopped, () -> debugger.drive(new Request.StepTick()));
        Command restart =
                new Command("Restart", "Shortcut+Shift+F5", () -> debugger.isPlaying() && !debugger.isGuest(), start);
        Command stop = new Command("Stop", "Shift+F5", debugger::isInUse, debugger::stop)
                .labelledBy(() -> debugger.isGuest()
                        ? "Detach"
                        : debugger.isInUse() && !debugger.isPlaying() ? "Close history" : "Stop");
        Command attach = new Command("Attach…", "Shortcut+F5", () -> !debugger.isPlaying(), chooseGame);

        SpeedControl speed = new SpeedControl(debugger);
        commands = Stream.concat(
                        Stream.of(play, attach, resume, pause, stepNode, stepTick, restart, stop),
                        speed.commands().stream())
                .toList();

        Button playButton = Widgets.styled(play.button(MaterialDesignP.PLAY), "go");
        Button resumeButton = Widgets.styled(resume.button(MaterialDesignP.PLAY), "go");
        Button pauseButton = pause.button(MaterialDesignP.PAUSE);
        // One of the three is shown at a time, in one place, so that the others never move.
        StackPane first = new StackPane(playButton, resumeButton, pauseButton);
        first.getChildren().forEach(button -> ((Button) button).setMaxWidth(Double.MAX_VALUE));
        Button stopButton = Widgets.styled(stop.button(MaterialDesignS.STOP), "stop");
        Button attachButton = attach.button(MaterialDesignL.LAN_CONNECT);
        HBox playing = Widgets.row("run-bar", stepNode.button(), stepTick.button(), restart.button());
        // Until there is a game there is nothing to step, so these share a place too.
        StackPane rest = new StackPane(playing, attachButton);
        rest.setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("run-bar");
        getChildren().addAll(first, rest, stopButton, speed);
        debugger.watch(() -> {
            commands.forEach(Command::refresh);
            playButton.setVisible(!debugger.isPlaying());
            resumeButton.setVisible(debugger.isStopped());
            pauseButton.setVisible(debugger.isPlaying() && !debugger.isStopped());
            stopButton.setText(stop.label().replace(" history", ""));
            attachButton.setVisible(!debugger.isPlaying());
            playing.setVisible(debugger.isPlaying());
            stopButton.setVisible(debugger.isInUse());
            speed.setVisible(debugger.isPlaying());
        });
    }

    public List<Command> commands() {
        return commands;
    }
}
