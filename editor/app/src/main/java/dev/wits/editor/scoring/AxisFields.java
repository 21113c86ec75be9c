package dev.wits.editor.scoring;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.inspector.FieldCell;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What lies along the bottom of a curve: the input that is measured, and the Min and Max at its ends. */
final class AxisFields extends VBox {
    private static final List<String> ENDS = List.of("Min", "Max");

    private final Workbench bench;
    private final List<FieldCell> cells = new ArrayList<>();
    private @Nullable Address subject;
    private List<String> needed = List.of();

    AxisFields(Workbench bench) {
        this.bench = bench;
        getStyleClass().add("what-if-lines");
    }

    /** Shows those of the last consideration, for all of them. */
    void show(List<Element> considerations) {
        Element consideration = considerations.get(considerations.size() - 1);
        Address address = Address.of(consideration);
        List<String> required = bench.declarations().parametersOf(consideration, ScoringParts.CONSIDERATION).stream()
                .filter(parameter -> parameter.required() && considerations.size() == 1)
                .map(AttributeType::name)
                .toList();
        if (!address.equals(subject) || !required.equals(needed)) {
            subject = address;
            needed = required;
            cells.clear();
            getChildren().clear();
            needed.forEach(name -> addLine(address, List.of(name)));
            addLine(address, ENDS);
        }
        cells.forEach(cell -> cell.show(considerations));
    }

    /** The ends of a named consideration stand for those of a reference to it, too. */
    boolean has(Element element, String field) {
        return ENDS.contains(field) || (Address.of(element).equals(subject) && needed.contains(field));
    }

    private void addLine(Address address, List<String> fields) {
        HBox line = Widgets.row("what-if-line");
        for (String field : fields) {
            FieldCell cell = Widgets.stretched(new FieldCell(bench, address, field));
            cell.setMinWidth(0);
            cell.setPrefWidth(0);
            cells.add(cell);
            Label label = Widgets.unshrinkable(Widgets.label(DisplayText.of(field), "hint"));
            label.setPrefWidth(field.length() > 4 ? USE_COMPUTED_SIZE : CurvePanel.LABEL_WIDTH);
            line.getChildren().addAll(label, cell);
        }
        getChildren().add(line);
    }
}
