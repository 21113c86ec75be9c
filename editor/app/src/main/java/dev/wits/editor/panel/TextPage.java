package dev.wits.editor.panel;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.session.Page;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Difference;
import dev.wits.workspace.edit.TextEdits;
import dev.wits.workspace.form.Diagnosis;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A file as plain text: the only way to show one that is not well-formed. */
final class TextPage implements Page {
    private final Session session;
    private final String file;
    private final TextArea box = Widgets.styled(new TextArea(), "code", "source");
    private final Label complaint = Widgets.paragraph("", "complaint");
    private final HBox banner = Widgets.styled(new HBox(complaint), "banner");
    private final BorderPane root = new BorderPane(box, banner, null, null, null);
    private @Nullable Document shown;
    private boolean showing;

    TextPage(Session session, String file) {
        this.session = session;
        this.file = file;
        box.setId("source");
        box.textProperty().addListener((property, before, text) -> {
            if (!showing) {
                // A line at a time is what Undo then takes back.
                if (text.chars().filter(c -> c == '\n').count()
                        != before.chars().filter(c -> c == '\n').count()) {
                    session.workspace().endTyping();
                }
                session.type(box, TextEdits.retype(file, text));
            }
        });
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public String title() {
        return file;
    }

    @Override
    public Address subject() {
        return Address.ofFile(file);
    }

    @Override
    public boolean follow() {
        return session.workspace().document(file).isPresent();
    }

    @Override
    public void refresh() {
        Document document = session.workspace().document(file).orElseThrow();
        if (!document.equals(shown)) {
            shown = document;
            Difference difference = Difference.between(box.getText(), TextEdits.shown(document));
            if (!difference.removed().equals(difference.inserted())) {
                showing = true;
                box.replaceText(
                        difference.start(),
                        difference.start() + difference.removed().length(),
                        difference.inserted());
                showing = false;
            }
            complaint.setText(document.problem()
                    .map(problem ->
                            "Line " + problem.line() + ", column " + problem.column() + ": " + problem.message())
                    .orElse(""));
            Widgets.setShown(banner, document.problem().isPresent());
        }
    }

    /** Puts the caret at an offset of the file, and selects the character there if it is at fault. */
    void goTo(int offset) {
        int at = TextEdits.shownOffset(requireNonNull(shown), offset);
        boolean atFault = session.diagnosis().entries().stream()
                .map(Diagnosis.Entry::finding)
                .anyMatch(problem ->
                        problem.file().equals(file) && problem.location().offset() == offset);
        // A text area scrolls to its caret only once it has been laid out.
        Platform.runLater(() -> {
            Optional.ofNullable(root.getScene()).map(Scene::getRoot).ifPresent(all -> {
                all.applyCss();
                all.layout();
            });
            box.requestFocus();
            box.selectRange(atFault ? Math.min(at + 1, box.getLength()) : at, at);
        });
    }
}
