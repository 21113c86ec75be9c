package dev.wits.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.code.Scrolling;
import dev.wits.editor.session.EditorSession;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.code.FieldSyntax;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.SharedField;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The control for one field. It can be pointed at any other field of its kind, which is quicker than making another. */
abstract class FieldControl extends StackPane {
    private static final String STYLE = "field-control";

    protected final EditorSession session;
    final Variety kind;
    private @Nullable Shown shown;

    /** The kinds of control. */
    enum Variety {
        SWITCH,
        PLAIN,
        EXPRESSION,
        SCRIPT;

        static Variety of(FormField field) {
            FieldSyntax dialect = FieldSyntax.of(field);
            if (dialect.isCode()) {
                return dialect == FieldSyntax.SCRIPT ? SCRIPT : EXPRESSION;
            }
            return field.isSwitch() ? SWITCH : PLAIN;
        }
    }

    /** A field of one or more elements, with the address and the problems of the last. */
    record Shown(SharedField shared, Address address, List<Diagnosis.Entry> problems) {
        Element element() {
            return shared.elements().get(shared.elements().size() - 1);
        }

        FormField field() {
            return shared.field();
        }

        boolean isFor(Address otherAddress, String otherField) {
            return address.equals(otherAddress) && field().name().equalsIgnoreCase(otherField);
        }
    }

    FieldControl(EditorSession session, Variety kind) {
        this.session = session;
        this.kind = kind;
        getStyleClass().add(STYLE);
    }

    static FieldControl of(EditorSession session, Variety kind) {
        return kind == Variety.SWITCH ? new SwitchControl(session) : new TextControl(session, kind);
    }

    /** Returns the control, anywhere inside a node, that shows a field. */
    static Optional<FieldControl> find(Node root, Address element, String field) {
        return root.lookupAll("." + STYLE).stream()
                .map(FieldControl.class::cast)
                .filter(control -> control.shown != null && control.shown.isFor(element, field) && isShowing(control))
                .findFirst();
    }

    private static boolean isShowing(@Nullable Node node) {
        return node == null || (node.isVisible() && isShowing(node.getParent()));
    }

    final Shown shown() {
        return requireNonNull(shown);
    }

    /** Shows a field. The id of what takes the keyboard is the prefix and the field's name. */
    final void show(Shown latest, String idPrefix) {
        boolean isAnother =
                shown == null || !shown.isFor(latest.address(), latest.field().name());
        shown = latest;
        input().setId(
                        kind == Variety.SCRIPT
                                ? "script"
                                : idPrefix + latest.field().name());
        input().setAccessibleText(DisplayText.of(latest.field().name()));
        update(isAnother);
    }

    /** Gives the field a value in all its elements. Typing goes on from the last keystroke's step to undo. */
    final void write(String value, boolean isTyped) {
        List<Edit> edits = shown().shared().set(value);
        if (isTyped) {
            session.type(this, edits);
        } else {
            session.together(edits.get(0).label(), shown().address(), () -> {
                edits.forEach(session.workspace()::apply);
                return shown().address();
            });
        }
    }

    /** Takes the keyboard, and comes into view. */
    void startTyping() {
        input().requestFocus();
        Scrolling.reveal(this);
    }

    /** Does the same, and selects what a problem is about. */
    void pointAt(Diagnosis.Entry problem) {
        startTyping();
    }

    /** Returns why what was typed has not been taken, or "". */
    String refusal() {
        return "";
    }

    abstract Node input();

    /** Brings the control in line with {@link #shown()}, which may be another field than before. */
    abstract void update(boolean isAnother);
}
