package dev.wits.editor.test;

import dev.wits.editor.form.Band;
import dev.wits.editor.inspector.FieldList;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.test.StepPalette;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Hyperlink;

/** The fields of an opened step: those that matter most, and the rest on request. */
final class StepFields extends Band {
    private final EditorSession session;
    private final FieldList list;
    private final Hyperlink more = new Hyperlink("More settings");
    /** A field that has been shown stays, so that it does not vanish when it is cleared for retyping. */
    private final Set<String> shown = new HashSet<>();

    private Element step;

    StepFields(Workbench bench, Element step) {
        this.session = bench.session();
        this.step = step;
        list = new FieldList(bench, field -> shown.contains(field.name()));
        more.setOnAction(event -> {
            fields().forEach(field -> shown.add(field.name()));
            show(this.step);
        });
        setSpacing(8);
        getChildren().addAll(list, more);
        parentProperty().addListener((property, before, parent) -> shown.clear());
    }

    boolean isEmpty() {
        return fields().isEmpty();
    }

    private List<FormField> fields() {
        return FormField.allOf(step, session.diagnosis());
    }

    @Override
    public void show(Element latest) {
        step = latest;
        fields().stream().filter(field -> StepPalette.matters(field, step)).forEach(field -> shown.add(field.name()));
        list.show(step);
        Widgets.setShown(more, fields().stream().anyMatch(field -> !shown.contains(field.name())));
    }

    void startTyping() {
        fields().stream()
                .filter(field -> shown.contains(field.name()))
                .min(Comparator.comparing(
                        field -> !(field.type().required() && field.value().isEmpty())))
                .ifPresent(field -> list.startTyping(field.name()));
    }
}
