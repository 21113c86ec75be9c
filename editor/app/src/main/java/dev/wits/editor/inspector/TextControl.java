package dev.wits.editor.inspector;

import dev.wits.diagram.paint.Icon;
import dev.wits.editor.code.Autocomplete;
import dev.wits.editor.code.GrowingBox;
import dev.wits.editor.code.PlainBox;
import dev.wits.editor.code.TextBox;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.ValidationMarks;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.AttributeType.Form;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.code.Completer;
import dev.wits.workspace.code.FieldSyntax;
import dev.wits.workspace.code.Underline;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.RealDefault;
import dev.wits.workspace.refactor.Renames;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A box for a field that is typed. Each keystroke is an edit, and it accepts anything: judging is the checker's job. */
final class TextControl extends FieldControl {
    private final TextBox box;
    private final Autocomplete autocomplete;
    private final Region opener = Widgets.styled(new StackPane(new Region()), "opener");
    private @Nullable RenameField renaming;
    private boolean typingPlainly;
    private String refusal = "";
    private List<Document> refusedIn = List.of();
    private boolean writing;

    TextControl(EditorSession session, Variety kind) {
        super(session, kind);
        GrowingBox.Purpose purpose = kind == Variety.SCRIPT ? GrowingBox.Purpose.SCRIPT : GrowingBox.Purpose.EXPRESSION;
        box = kind == Variety.PLAIN ? new PlainBox() : GrowingBox.code(purpose, () -> FieldSyntax.of(shown().field()));
        box.setOnTyped(this::write);
        autocomplete = new Autocomplete(
                box,
                () -> new Completer(
                        shown().element(),
                        shown().field(),
                        session.declarations(),
                        session.diagnosis().regions()));
        box.node().focusedProperty().addListener((property, before, focused) -> endTyping());
        addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        opener.setOnMousePressed(event -> {
            toggleChoices();
            event.consume();
        });
        setAlignment(opener, Pos.TOP_RIGHT);
        getChildren().addAll(box.node(), opener);
    }

    private void pressed(KeyEvent key) {
        if (autocomplete.isOpen()) {
            return;
        }
        if (key.getCode() == KeyCode.DOWN && !shown().field().choices().isEmpty()) {
            key.consume();
            toggleChoices();
        } else if (key.getCode() == KeyCode.ESCAPE && renaming != null) {
            key.consume();
            endTyping();
        }
    }

    private void toggleChoices() {
        session.workspace().endTyping();
        autocomplete.toggleChoices(shown().field().choices());
    }

    private void write(String text) {
        Shown shown = shown();
        writing = true;
        try {
            // A marker that leaves its route comes to be the only one of its name, which must not start a rename.
            typingPlainly |= renaming == null && !isReferredName(shown);
            if (!typingPlainly) {
                if (renaming == null || !renaming.isCurrent()) {
                    renaming = RenameField.of(session, shown.address());
                }
                refusal = "";
                renaming.type(text);
            } else {
                write(text, true);
            }
        } finally {
            writing = false;
        }
    }

    private static boolean isReferredName(Shown shown) {
        return shown.shared().elements().size() == 1
                && shown.field().origin() == FormField.Origin.CATALOGUE
                && shown.field().name().equals("Name")
                && Renames.isReferredTo(shown.element());
    }

    private void endTyping() {
        session.workspace().endTyping();
        String objection = renaming == null ? "" : renaming.objection();
        renaming = null;
        typingPlainly = false;
        if (!objection.isEmpty()) {
            refusal = "Not renamed. " + objection;
            refusedIn = session.documents();
            // The keyboard may be leaving because the panel is being rearranged, which must not start again inside.
            String remark = refusal;
            Platform.runLater(() -> session.say(remark));
        }
    }

    @Override
    String refusal() {
        return renaming == null ? refusal : renaming.objection();
    }

    @Override
    Node input() {
        return box.node();
    }

    @Override
    void update(boolean isAnother) {
        FormField field = shown().field();
        if (isAnother || (renaming != null && !renaming.isCurrent())) {
            endTyping();
            refusal = "";
        }
        if (!refusal.isEmpty() && !refusedIn.equals(session.documents())) {
            refusal = "";
        }
        if (isAnother || (!writing && renaming == null && !holds(field.value()))) {
            autocomplete.close();
            box.show(field.value());
        }
        box.setPrompt(promptFor(field));
        opener.setVisible(!field.choices().isEmpty());
        Form form = field.type().form();
        Widgets.setState(input(), "choices", opener.isVisible());
        Widgets.setState(input(), "literal", form == Form.FIXED || form.isWrittenTo());
        boolean isWrong = !refusal().isEmpty()
                || shown().problems().stream()
                        .anyMatch(problem -> problem.finding().isError());
        ValidationMarks.set(
                box.node(), isWrong ? Icon.ERROR : shown().problems().isEmpty() ? null : Icon.WARNING);
        if (box instanceof GrowingBox code && !writing) {
            code.underline(shown().problems().stream()
                    .flatMap(problem -> underline(problem).stream())
                    .toList());
        }
    }

    /** Reading drops the space around a text and its lines, which must not undo a space that was just typed. */
    private boolean holds(String value) {
        return bare(value).equals(bare(box.text()));
    }

    private String bare(String text) {
        return kind == Variety.SCRIPT
                ? text.strip().replaceAll("[ \t]*\n[ \t]*", "\n")
                : text.replaceAll("\\p{Cntrl}", " ").strip();
    }

    private String promptFor(FormField field) {
        if (kind == Variety.SCRIPT) {
            return "Groovy. Ctrl+Space lists names.";
        }
        if (shown().shared().isMixed()) {
            return "mixed";
        }
        String usual = RealDefault.of(field, shown().element(), session.declarations());
        // The unit stands beside the box already.
        return field.type().required()
                ? "required"
                : field.type().unit().isEmpty() ? usual : usual.replaceFirst("(?<=\\d)( m|°)$", "");
    }

    private Optional<Underline> underline(Diagnosis.Entry problem) {
        return Underline.of(problem, box.text(), FieldSyntax.of(shown().field()));
    }

    @Override
    void startTyping() {
        super.startTyping();
        if (kind != Variety.SCRIPT) {
            box.selectAll();
        }
    }

    @Override
    void pointAt(Diagnosis.Entry problem) {
        startTyping();
        if (box instanceof GrowingBox code) {
            underline(problem).ifPresent(fault -> code.selectRange(fault.start(), fault.end()));
        }
    }
}
