package dev.wits.editor.session;

import dev.wits.editor.theme.KeyBindings;
import dev.wits.editor.theme.Widgets;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The editor's questions. Each waits for its answer. */
public record Dialogs(Stage owner) {
    private static final double WIDTH = 520;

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
        return answerTo(alert).orElse(ButtonType.CANCEL);
    }

    /** Returns whether something that Enter alone must not do was agreed to. The verb is what its button says. */
    public boolean allows(String question, String detail, String verb) {
        ButtonType agree = new ButtonType(verb, ButtonBar.ButtonData.OTHER);
        return ask(question, detail, agree, ButtonType.CANCEL).equals(agree);
    }

    public void tell(String headline, String detail) {
        ask(headline, detail, ButtonType.OK);
    }

    /** Shows something that is more than a paragraph. */
    public void tell(String headline, Node content) {
        Dialog<ButtonType> dialog = dialog(headline, content, ButtonType.OK);
        dialog.getDialogPane().setPrefWidth(Math.max(WIDTH, content.minWidth(-1)));
        answerTo(dialog);
    }

    /**
     * Shows a form, and returns whether it was agreed to.
     *
     * @param verb what its button says
     * @param objection what stands in the way of agreeing, or ""
     * @param fields those that the objection depends on. The first takes the keyboard, and must not be left empty
     */
    public boolean askForm(String question, String verb, Node form, Supplier<String> objection, TextField... fields) {
        TextField first = fields[0];
        ButtonType agree = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        Label complaint = Widgets.label("", "problem");
        Observable[] texts = Stream.of(fields).map(TextField::textProperty).toArray(Observable[]::new);
        complaint.textProperty().bind(Bindings.createStringBinding(objection::get, texts));
        Dialog<ButtonType> dialog = dialog(question, new VBox(6, form, complaint), agree, ButtonType.CANCEL);
        dialog.getDialogPane()
                .lookupButton(agree)
                .disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> first.getText().isBlank() || !complaint.getText().isEmpty(),
                        first.textProperty(),
                        complaint.textProperty()));

        dialog.setOnShown(event -> Platform.runLater(first::requestFocus));
        return answerTo(dialog).filter(agree::equals).isPresent();
    }

    /** Shows some options, and returns whether OK was pressed. */
    public boolean confirm(String question, Node options) {
        return answerTo(dialog(question, options, ButtonType.OK, ButtonType.CANCEL))
                .equals(Optional.of(ButtonType.OK));
    }

    /** Asks for one of a list's items, which a double click chooses too. Each command gets a button, and chooses none. */
    public <T> Optional<T> askChoice(String question, String verb, ListView<T> list, Command... instead) {
        ButtonType agree = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = dialog(question, list, agree, ButtonType.CANCEL);
        Map<ButtonType, Command> others = new LinkedHashMap<>();
        for (Command command : instead) {
            others.put(new ButtonType(command.label(), ButtonBar.ButtonData.LEFT), command);
        }
        dialog.getDialogPane().getButtonTypes().addAll(others.keySet());
        Button button = (Button) dialog.getDialogPane().lookupButton(agree);
        button.disableProperty()
                .bind(list.getSelectionModel().selectedItemProperty().isNull());
        list.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                button.fire();
            }
        });
        // A list keeps these keys for editing its cells.
        list.addEventFilter(
                KeyEvent.KEY_PRESSED,
                new KeyBindings().on(KeyCode.ENTER, button::fire).on(KeyCode.ESCAPE, dialog::close));

        dialog.setOnShown(event -> Platform.runLater(list::requestFocus));
        Optional<ButtonType> answer = answerTo(dialog);
        answer.map(others::get).ifPresent(Command::run);
        return answer.filter(agree::equals)
                .map(unused -> list.getSelectionModel().getSelectedItem());
    }

    /** Asks for a name until {@code objection} has nothing, "", to say against it. */
    public Optional<String> askName(String question, UnaryOperator<String> objection) {
        TextField name = Widgets.field("new-name", "Name");
        Supplier<String> typed = () -> name.getText().strip();
        boolean agreed = askForm(question, "OK", name, () -> objection.apply(typed.get()), name);
        return agreed ? Optional.of(typed.get()) : Optional.empty();
    }

    /** Asks for a file that exists. The patterns, such as {@code *.map}, are those of one kind of file. */
    public Optional<Path> askFile(String title, String kind, String... patterns) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(kind, patterns),
                        new FileChooser.ExtensionFilter("All files", "*"));
        return choose(chooser::showOpenDialog).map(File::toPath);
    }

    /** Asks where to save a file, which is given the extension if its name lacks that. */
    public Optional<Path> askNewFile(String title, String stem, String kind, String extension) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialFileName(stem + extension);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(kind, "*" + extension));
        File chosen = choose(chooser::showSaveDialog).orElse(null);
        if (chosen == null || chosen.getName().endsWith(extension)) {
            return Optional.ofNullable(chosen).map(File::toPath);
        }
        // The chooser asked only about replacing the name as it was typed.
        File named = new File(chosen.getPath() + extension);
        boolean free = !named.exists()
                || allows(named.getName() + " exists already.", "What it holds would be lost.", "Replace it");
        return free ? Optional.of(named.toPath()) : Optional.empty();
    }

    public Optional<Path> askFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return choose(chooser::showDialog).map(File::toPath);
    }

    /** Shows one of the system's own choosers, such as {@code fileChooser::showSaveDialog}. */
    public Optional<File> choose(Function<@Nullable Window, @Nullable File> show) {
        // GTK's choosers fix their owner's size, as modal dialogs do.
        boolean wouldShrink =
                owner.isMaximized() && System.getProperty("os.name").startsWith("Linux");
        return InputBlock.during(() -> Optional.ofNullable(show.apply(wouldShrink ? null : owner)), () -> {});
    }

    private Optional<ButtonType> answerTo(Dialog<ButtonType> dialog) {
        Window window = dialog.getDialogPane().getScene().getWindow();
        keepOffTheCorner(window);
        // A new window is maximised only after its first dialog has been placed.
        InvalidationListener follow = unused -> Platform.runLater(() -> centre(window));
        owner.widthProperty().addListener(follow);
        owner.heightProperty().addListener(follow);
        Optional<ButtonType> answer = InputBlock.during(dialog::showAndWait, window::requestFocus);
        owner.widthProperty().removeListener(follow);
        owner.heightProperty().removeListener(follow);
        if (owner.isShowing()) {
            owner.requestFocus();
        }
        return answer;
    }

    /** Over a maximised window, GTK's JavaFX throws a dialog into the screen's corner once it learns the size of its frame. */
    private void keepOffTheCorner(Window dialog) {
        dialog.yProperty().addListener(new ChangeListener<>() {
            @Override
            public void changed(ObservableValue<? extends Number> property, Number before, Number y) {
                if (owner.isMaximized() && y.doubleValue() <= 0) {
                    property.removeListener(this);
                    Platform.runLater(() -> centre(dialog));
                }
            }
        });
    }

    private void centre(Window dialog) {
        dialog.setX(owner.getX() + (owner.getWidth() - dialog.getWidth()) / 2);
        dialog.setY(owner.getY() + (owner.getHeight() - dialog.getHeight()) / 2);
    }

    private Dialog<ButtonType> dialog(String headline, Node content, ButtonType... answers) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().addAll(answers);
        dress(dialog, headline);
        return dialog;
    }

    private void dress(Dialog<?> dialog, String headline) {
        dialog.initOwner(owner);
        dialog.initModality(Modality.NONE);
        dialog.setTitle("Wits");
        dialog.setHeaderText(headline);
        dialog.getDialogPane().setPrefWidth(WIDTH);
        dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        // JavaFX words its own buttons in the system's language, and all else in the editor is English.

        Map.of(ButtonType.OK, "OK", ButtonType.CANCEL, "Cancel").forEach((type, words) -> {
            if (dialog.getDialogPane().lookupButton(type) instanceof Button button) {
                button.setText(words);
            }
        });
    }
}
