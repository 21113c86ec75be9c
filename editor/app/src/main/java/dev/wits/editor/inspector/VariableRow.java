package dev.wits.editor.inspector;

import dev.wits.editor.code.Scrolling;
import dev.wits.editor.refactor.Usages;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.SharedField;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A variable or a parameter: its name, type and default, and a menu for its scope and all else. */
final class VariableRow extends VBox {
    static final List<String> COLUMNS = List.of("Name", "Type", "Default");
    static final double MENU_WIDTH = 62;
    private static final double TYPE_WIDTH = 78;
    private static final double DEFAULT_WIDTH = 58;

    private final Workbench bench;
    private final EditorSession session;
    private final List<FieldCell> cells = new ArrayList<>();
    private final Button scope =
            Widgets.styled(new Button("", new FontIcon(MaterialDesignC.CHEVRON_DOWN)), "flat", "scope");
    private final ProblemNote note;
    private Element variable;
    private @Nullable FieldList more;

    VariableRow(Workbench bench, Element first) {
        this.bench = bench;
        this.session = bench.session();
        this.variable = first;
        note = new ProblemNote(session);
        HBox line = Widgets.row("line");
        for (String column : COLUMNS) {
            FieldCell cell =
                    Widgets.styled(new FieldCell(bench, Address.of(first), column), column.toLowerCase(Locale.ROOT));
            size(cell, column);
            cells.add(cell);
        }
        scope.setMinWidth(MENU_WIDTH);
        scope.setMaxWidth(MENU_WIDTH);
        scope.setContentDisplay(ContentDisplay.RIGHT);
        scope.setOnAction(event -> new ContextMenu(items().toArray(MenuItem[]::new)).show(scope, Side.BOTTOM, 0, 0));
        line.getChildren().addAll(cells);
        line.getChildren().add(scope);
        getStyleClass().add("variable-row");
        getChildren().addAll(line, note);
    }

    static void size(Region cell, String column) {
        if (column.equals("Name")) {
            Widgets.stretched(cell).setPrefWidth(0);
        } else {
            cell.setPrefWidth(column.equals("Type") ? TYPE_WIDTH : DEFAULT_WIDTH);
        }
    }

    void show(Element latest) {
        if (more != null && !Address.of(latest).equals(Address.of(variable))) {
            toggleMore();
        }
        variable = latest;
        List<FormField> fields = FormField.allOf(variable, session.diagnosis());
        List<SharedField> own = fields.stream()
                .map(field -> new SharedField(field, List.of(variable), false))
                .toList();
        cells.forEach(cell -> cell.show(variable, own));
        scope.setText(sharing(fields)
                .map(field -> valueOf(field).toLowerCase(Locale.ROOT).replace("inout", "both"))
                .orElse("own"));
        note.show(cells.get(0).refusal(), session.diagnosis().at(Address.of(variable)), "");
        if (more != null) {
            more.show(List.of(variable), false);
        }
    }

    /** Returns a blackboard variable's scope, or a parameter's direction. */
    private static Optional<FormField> sharing(List<FormField> fields) {
        return fields.stream().filter(VariableRow::isSharing).findFirst();
    }

    private static boolean isSharing(FormField field) {
        return field.type().form() == AttributeType.Form.WORD;
    }

    private static String valueOf(FormField field) {
        return field.value().isBlank()
                ? field.type().defaultText()
                : field.value().strip();
    }

    private List<MenuItem> items() {
        Address address = Address.of(variable);
        List<MenuItem> items = new ArrayList<>();
        sharing(FormField.allOf(variable, session.diagnosis())).ifPresent(field -> {
            for (String word : field.type().words()) {
                CheckMenuItem item = new CheckMenuItem(explain(word));
                item.setSelected(word.equalsIgnoreCase(valueOf(field)));
                item.setOnAction(event -> session.apply(
                        field.set(address, word.equals(field.type().defaultText()) ? "" : word)));
                items.add(item);
            }
            items.add(new SeparatorMenuItem());
        });
        boolean isParameter = variable.is(Parts.PARAMETER);
        if (isParameter) {
            items.add(Widgets.menuItem(more == null ? "More settings" : "Fewer settings", this::toggleMore));
        }
        items.add(Widgets.menuItem("Find usages", () -> Usages.show(bench, address)));
        items.add(Widgets.menuItem(isParameter ? "Delete parameter" : "Delete variable", this::delete));
        return items;
    }

    private static String explain(String word) {
        return switch (word) {
            case "Agent" -> "Agent: each has its own";
            case "Team" -> "Team: shared by a side";
            case "World" -> "World: shared by everyone";
            case "In" -> "In: given by the caller";
            case "Out" -> "Out: handed back to the caller";
            case "InOut" -> "In and out: both";
            default -> word;
        };
    }

    private void delete() {
        session.applyKeepingSelection(
                NodeEdits.delete(Address.of(variable)).labelled("Delete " + variable.value("Name")));
    }

    private void toggleMore() {
        if (more == null) {
            more = new FieldList(bench, field -> !COLUMNS.contains(field.name()) && !isSharing(field), "parameter-");
            more.getStyleClass().add("more");
            more.show(List.of(variable), false);
            getChildren().add(more);
            Scrolling.reveal(this);
        } else {
            getChildren().remove(more);
            more = null;
        }
    }

    boolean isFor(Address address) {
        return Address.of(variable).equals(address);
    }

    void startTyping() {
        cells.get(0).startTyping();
    }
}
