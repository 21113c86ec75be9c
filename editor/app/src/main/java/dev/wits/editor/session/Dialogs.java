package dev.wits.editor.session;

import dev.wits.editor.theme.Widgets;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.Stage;

/** The editor's questions. Each waits for its answer. */
public final class Dialogs {
    private final Stage owner;

    public Dialogs(Stage owner) {
        this.owner = owner;
    }

    /** Returns the button that was pressed; closing the dialog presses its cancel button. */
    public ButtonType ask(String question, String detail, ButtonType... answers) {
        Alert alert = new Alert(Alert.AlertType.NONE, detail, answers);
        dress(alert, question);
        // A hasty Enter or Space must never be the answer that loses work.
        Arrays.stream(answers)
                .filter(answer -> answer.getButtonData().isDefaultButton()
                        || answer.getButtonData().isCancelButton())
                .findFirst()
                .map(alert.getDialogPane()::lookupButton)
                .ifPresent(safe -> alert.setOnShown(event -> Platform.runLater(safe::requestFocus)));
        return alert.showAndWait().orElse(ButtonType.CANCEL);
    }

    public void tell(String headline, String detail) {
        ask(headline, detail, ButtonType.OK);
    }

    /** Asks for a name until {@code objection} has nothing, "", to say against it. */
    public Optional<String> askName(String question, UnaryOperator<String> objection) {
        Dialog<ButtonType> dialog = new Dialog<>();
        TextField name = new TextField();
        name.setId("new-name");
        name.setPromptText("Name");
        Label complaint = Widgets.styled(new Label(), "problem");
        complaint.textProperty().bind(name.textProperty().map(text -> objection.apply(text.strip())));
        dialog.getDialogPane().setContent(new VBox(6, name, complaint));
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
        dialog.getDialogPane()
                .lookupButton(ButtonType.OK)
                .disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> name.getText().isBlank() || !complaint.getText().isEmpty(),
                        name.textProperty(),
                        complaint.textProperty()));
        dress(dialog, question);
        dialog.setOnShown(event -> Platform.runLater(name::requestFocus));
        return dialog.showAndWait()
                .filter(ButtonType.OK::equals)
                .map(unused -> name.getText().strip());
    }

    public Optional<Path> askFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    private void dress(Dialog<?> dialog, String headline) {
        dialog.initOwner(owner);
        dialog.setTitle("Wits");
        dialog.setHeaderText(headline);
        dialog.getDialogPane().setPrefWidth(520);
        dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
    }
}
