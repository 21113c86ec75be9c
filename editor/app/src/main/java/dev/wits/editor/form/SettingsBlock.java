package dev.wits.editor.form;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.form.InheritedValue;
import dev.wits.editor.inspector.FieldCell;
import dev.wits.editor.inspector.ProblemNote;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** Some of an element's fields, each with its help in full view. It takes no room while there are none. */
public final class SettingsBlock extends Band {
    private final Workbench bench;
    private final Predicate<FormField> wanted;
    private Map<RowKey, Row> rows = new LinkedHashMap<>();

    private record RowKey(String name, FormField.Origin origin) {}

    /** It shows the fields that are wanted, but never the name, which heads a form. */
    public SettingsBlock(Workbench bench, Predicate<FormField> wanted) {
        getStyleClass().add("settings");
        this.bench = bench;
        this.wanted = wanted.and(field ->
                field.origin() == FormField.Origin.PARAMETER || !field.name().equalsIgnoreCase("Name"));
    }

    @Override
    public void show(Element element) {
        Diagnosis diagnosis = bench.session().diagnosis();
        Address address = Address.of(element);
        Map<RowKey, Row> kept = new LinkedHashMap<>();
        for (FormField field : FormField.allOf(element, diagnosis)) {
            RowKey key = new RowKey(field.name(), field.origin());
            List<Diagnosis.Entry> problems = diagnosis.at(address, field.name());
            // The editor looks after ids, so one is shown only when it is wrong.
            boolean soundId = key.equals(new RowKey("Id", FormField.Origin.CATALOGUE))
                    && problems.isEmpty()
                    && !rows.containsKey(key);
            if (wanted.test(field) && !soundId) {
                Row row = rows.computeIfAbsent(
                        key, unused -> new Row(new FieldCell(bench, address, field.name(), field.origin())));
                row.show(element, field, problems);
                kept.put(key, row);
            }
        }
        rows = kept;
        Widgets.arrange(this, List.copyOf(rows.values()));
        Widgets.setShown(this, !rows.isEmpty());
    }

    private final class Row extends HBox {
        private final Label label = Widgets.paragraph("", "setting-name");
        private final FieldCell cell;
        private final ProblemNote help = new ProblemNote(bench.session());

        Row(FieldCell cell) {
            this.cell = cell;
            getStyleClass().add("setting");
            getChildren().addAll(label, FormWidgets.column(cell, 20), FormWidgets.column(new StackPane(help), 26));
        }

        void show(Element element, FormField field, List<Diagnosis.Entry> problems) {
            String unit = field.type().unit();
            label.setText(DisplayText.of(field.name()) + (unit.isEmpty() ? "" : " (" + unit + ")"));
            cell.show(element);
            // An empty box would show the parameter's default, which does not apply if a value is inherited.
            Optional<InheritedValue> inherited = InheritedValue.valueOf(field.name(), element, bench.declarations())
                    .filter(unused -> field.value().isEmpty());
            Widgets.setState(this, "inherits", inherited.isPresent());
            help.showOrHelp(
                    cell.refusal(),
                    problems,
                    inherited
                            .map(found -> "Inherits " + found.value() + " from " + found.from() + ".")
                            .orElse(field.type().help()));
        }
    }
}
