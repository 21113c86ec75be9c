package dev.wits.editor.inspector;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.LazyTooltips;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.NodeIds;
import java.util.regex.Pattern;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A field with its label, its unit and its problems. */
final class FieldRow extends VBox {
    private static final Pattern LONG_WORD = Pattern.compile("\\S{12}");

    private final Label label = label("");
    private final Label unit = Widgets.unshrinkable(Widgets.label("", "hint", "unit"));
    final FieldControl control;
    private final ProblemNote note;
    private final Workbench bench;
    private @Nullable MarkerPicker picker;

    FieldRow(Workbench bench, FieldControl.Variety kind) {
        this.bench = bench;
        EditorSession session = bench.session();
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
        // The column gives way to a long word, which would be broken in the middle.
        label.textProperty()
                .subscribe(words ->
                        Widgets.setState(label, "wide", LONG_WORD.matcher(words).find()));
        return label;
    }

    void show(FieldControl.Shown shown, String idPrefix) {
        AttributeType type = shown.field().type();
        control.show(shown, idPrefix);
        label.setText(DisplayText.of(type.name()));
        unit.setText(type.unit().replace("degrees", "°"));
        // A duration is written with its unit.
        Widgets.setShown(unit, !type.unit().isEmpty() && !type.type().equals(ValueType.DURATION));
        note.show(control.refusal(), shown.problems(), type.help());
        showLevel(shown);
    }

    /** The name of a route, a marker or a door can be picked on a map of the level. A test has no level. */
    private void showLevel(FieldControl.Shown shown) {
        boolean wanted = shown.field().markerKind().isPresent()
                && !NodeIds.definitionOf(shown.element()).is(Definitions.TEST);
        if (wanted && picker == null) {
            picker = new MarkerPicker(bench, name -> control.write(name, false));
            setMargin(picker, new Insets(5, 0, 2, 0));
            getChildren().add(picker);
        }
        if (picker != null) {
            Widgets.setShown(
                    picker, wanted && picker.show(shown.element(), shown.field().value()));
        }
    }
}
