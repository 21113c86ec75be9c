package dev.wits.editor.scoring;

import dev.wits.diagram.Words;
import dev.wits.editor.inspector.FieldCell;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.catalogue.ScoringParts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** What lies along the bottom of a curve: the input that is measured, and the Min and Max at its ends. */
final class AxisFields extends VBox {
    private final Workbench bench;
    private final List<FieldCell> cells = new ArrayList<>();
    private List<Object> shown = List.of();

    AxisFields(Workbench bench) {
        this.bench = bench;
        getStyleClass().add("what-if-lines");
    }

    void show(Element consideration) {
        Address address = Address.of(consideration);
        List<String> needed =
                bench.session().declarations().parametersOf(consideration, ScoringParts.CONSIDERATION).stream()
                        .filter(AttributeType::required)
                        .map(AttributeType::name)
                        .toList();
        if (!shown.equals(List.of(address, needed))) {
            shown = List.of(address, needed);
            cells.clear();
            getChildren().clear();
            needed.forEach(name -> addLine(address, name));
            addLine(address, "Min", "Max");
        }
        cells.forEach(cell -> cell.show(consideration));
    }

    private void addLine(Address address, String... fields) {
        HBox line = Widgets.styled(new HBox(), "what-if-line");
        for (String field : fields) {
            FieldCell cell = new FieldCell(bench, address, field);
            cell.setMinWidth(0);
            cell.setPrefWidth(0);
            HBox.setHgrow(cell, Priority.ALWAYS);
            cells.add(cell);
            Label label = Widgets.styled(new Label(Words.of(field)), "hint");
            label.setPrefWidth(field.length() > 4 ? USE_COMPUTED_SIZE : CurvePanel.LABEL_WIDTH);
            label.setMinWidth(USE_PREF_SIZE);
            line.getChildren().addAll(label, cell);
        }
        getChildren().add(line);
    }
}
