package dev.wits.editor.form;

import dev.wits.diagram.Words;
import dev.wits.diagram.form.Inherited;
import dev.wits.editor.inspector.FieldCell;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Some of an element's fields, each with its help in full view. It takes no room while there are none. */
public final class Settings implements Block {
    private final Workbench bench;
    private final Predicate<Field> wanted;
    private final VBox root = Widgets.styled(new VBox(), "settings");
    private Map<String, Row> rows = new LinkedHashMap<>();

    /** It is for one element, and shows the fields that are wanted. */
    public Settings(Workbench bench, Predicate<Field> wanted) {
        this.bench = bench;
        this.wanted = wanted;
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void show(Element element) {
        Diagnosis diagnosis = bench.session().diagnosis();
        Address address = Address.of(element);
        Map<String, Row> kept = new LinkedHashMap<>();
        for (Field field : Field.allOf(element, diagnosis)) {
            List<Diagnosis.Entry> problems = diagnosis.at(address).stream()
                    .filter(problem -> problem.field().equalsIgnoreCase(field.name()))
                    .toList();
            // The editor looks after ids, so one is shown only when it is wrong.
            boolean soundId = field.name().equals("Id")
                    && field.origin() == Field.Origin.CATALOGUE
                    && problems.isEmpty()
                    && !rows.containsKey("Id");
            if (wanted.test(field) && !soundId) {
                Row row = rows.computeIfAbsent(field.name(), name -> new Row(new FieldCell(bench, address, name)));
                row.show(element, field, helpFor(field, element), problems);
                kept.put(field.name(), row);
            }
        }
        rows = kept;
        Widgets.arrange(root, List.copyOf(rows.values()));
        Widgets.setShown(root, !rows.isEmpty());
    }

    /** An empty box shows the parameter's default, which is not what applies if a value is inherited. */
    private String helpFor(Field field, Element element) {
        return Inherited.allOf(element, bench.session().declarations()).stream()
                .filter(inherited -> field.value().isEmpty() && inherited.isFor(field.name()))
                .map(inherited -> "Inherits " + inherited.value() + " from " + inherited.from() + ".")
                .findFirst()
                .orElse(field.type().help());
    }

    private static final class Row extends HBox {
        private final Label label = Widgets.paragraph("", "setting-name");
        private final FieldCell cell;
        private final Remark help = new Remark();

        Row(FieldCell cell) {
            this.cell = cell;
            getStyleClass().add("setting");
            getChildren().addAll(label, FormWidgets.column(cell, 20), FormWidgets.column(new StackPane(help), 26));
            StackPane.setAlignment(help, Pos.CENTER_LEFT);
        }

        void show(Element element, Field field, String advice, List<Diagnosis.Entry> problems) {
            String unit = field.type().unit();
            label.setText(Words.of(field.name()) + (unit.isEmpty() ? "" : " (" + unit + ")"));
            cell.show(element);
            help.show(advice, problems);
        }
    }
}
