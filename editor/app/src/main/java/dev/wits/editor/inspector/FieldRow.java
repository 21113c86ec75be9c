package dev.wits.editor.inspector;

import dev.wits.diagram.Words;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.value.ValueType;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.Field;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A field with its label, its unit and its problems. */
final class FieldRow extends VBox {
    private static final double LABEL_WIDTH = 84;

    private final ProblemNote note = new ProblemNote();
    private final BiConsumer<Field, Boolean> control;

    FieldRow(Session session, Address element, Field field) {
        Label label = Widgets.styled(new Label(Words.of(field.name())), "muted");
        label.setMinWidth(LABEL_WIDTH);
        label.setMaxWidth(LABEL_WIDTH);
        if (!field.type().help().isEmpty()) {
            label.setTooltip(Widgets.tooltip(field.type().help()));
        }
        HBox line = Widgets.styled(new HBox(label), "line");
        String id = "field-" + field.name();
        if (isSwitch(field)) {
            CheckBox box = new CheckBox();
            box.setId(id);
            box.setOnAction(event -> {
                String value = String.valueOf(box.isSelected());
                session.apply(field.set(element, value.equals(field.type().defaultText()) ? "" : value));
            });
            control = (latest, invalid) -> box.setSelected(Boolean.parseBoolean(
                    latest.value().isEmpty()
                            ? latest.type().defaultText()
                            : latest.value().strip()));
            line.getChildren().add(box);
        } else {
            LiveField text = new LiveField(session, element, field);
            text.box().setId(id);
            HBox.setHgrow(text, Priority.ALWAYS);
            control = text::show;
            line.getChildren().add(text);
        }
        if (!field.type().unit().isEmpty()) {
            Label unit = Widgets.styled(new Label(field.type().unit()), "hint");
            unit.setMinWidth(USE_PREF_SIZE);
            line.getChildren().add(unit);
        }
        getStyleClass().add("field-row");
        getChildren().addAll(line, note);
    }

    /** A flag that holds something other than true or false is shown as text, so that what was written is seen. */
    static boolean isSwitch(Field field) {
        return field.type().form() == AttributeType.Form.FIXED
                && field.type().type().equals(ValueType.BOOL)
                && field.value().strip().matches("(?i)true|false|");
    }

    void show(Field field, List<Diagnosis.Entry> problems) {
        control.accept(
                field, problems.stream().anyMatch(entry -> entry.finding().isError()));
        note.show(problems);
        if (!problems.isEmpty() && field.type().required() && field.value().isEmpty()) {
            // The checker's remedy is XML, which a designer need not see.
            note.setText("This needs a value. " + field.type().help());
        }
    }
}
