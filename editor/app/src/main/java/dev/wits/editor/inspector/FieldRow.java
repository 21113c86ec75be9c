package dev.wits.editor.inspector;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.value.ValueType;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A field with its label, its unit and its problems. */
final class FieldRow extends VBox {
    private final Label label = label("");
    private final Label unit = Widgets.unshrinkable(Widgets.label("", "hint", "unit"));
    final FieldControl control;
    private final ProblemNote note;

    FieldRow(EditorSession session, FieldControl.Variety kind) {
        control = FieldControl.of(session, kind);
        note = new ProblemNote(session);
        LazyTooltips.install(label, () -> control.shown().field().type().help());
        Widgets.setShown(label, kind != FieldControl.Variety.SCRIPT);
        getStyleClass().add("field-row");
        getChildren().addAll(Widgets.row("line", label, Widgets.stretched(control), unit), note);
    }

    /** Makes a label that lines up with those of fields. */
    static Label label(String text) {
        Label label = Widgets.paragraph(text, "muted");
        label.getStyleClass().add("field-label");
        return label;
    }

    void show(FieldControl.Shown shown, String idPrefix) {
        AttributeType type = shown.field().type();
        control.show(shown, idPrefix);
        label.setText(DisplayText.of(type.name()));
        unit.setText(type.unit());
        // A duration is written with its unit.
        Widgets.setShown(unit, !type.unit().isEmpty() && !type.type().equals(ValueType.DURATION));
        note.show(control.refusal(), shown.problems(), type.help());
    }
}
