package dev.wits.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.AttributeType;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A variable or a parameter: its name, type and default, and a menu for its scope and for deleting it. */
final class VariableRow extends VBox {
    static final List<String> COLUMNS = List.of("Name", "Type", "Default");
    static final double TYPE_WIDTH = 84;
    static final double DEFAULT_WIDTH = 56;
    static final double MENU_WIDTH = 48;

    private final Session session;
    private final Address variable;
    private final Map<String, LiveField> cells = new HashMap<>();
    private final MenuButton menu = Widgets.styled(new MenuButton(), "chooser");
    private final ProblemNote note = new ProblemNote();

    VariableRow(Session session, Element element) {
        this.session = session;
        this.variable = Address.of(element);
        HBox line = Widgets.styled(new HBox(), "line");
        for (Field field : Field.allOf(element, session.declarations())) {
            if (COLUMNS.contains(field.name())) {
                LiveField cell = new LiveField(session, variable, field);
                cell.box().getStyleClass().addAll("code", field.name().toLowerCase(Locale.ROOT));
                size(cell, field.name());
                cells.put(field.name(), cell);
                line.getChildren().add(cell);
            }
        }
        menu.setMinWidth(MENU_WIDTH);
        menu.setMaxWidth(MENU_WIDTH);
        line.getChildren().add(menu);
        getStyleClass().add("variable-row");
        getChildren().addAll(line, note);
    }

    static void size(Region cell, String column) {
        if (column.equals("Name")) {
            cell.setPrefWidth(0);
            cell.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(cell, Priority.ALWAYS);
        } else {
            cell.setPrefWidth(column.equals("Type") ? TYPE_WIDTH : DEFAULT_WIDTH);
        }
    }

    void show(Element element) {
        List<Diagnosis.Entry> problems = session.diagnosis().at(variable);
        List<MenuItem> items = new ArrayList<>();
        menu.setText("own");
        for (Field field : Field.allOf(element, session.declarations())) {
            LiveField cell = cells.get(field.name());
            if (cell != null) {
                cell.show(
                        field, problems.stream().anyMatch(entry -> entry.field().equalsIgnoreCase(field.name())));
            } else if (field.type().form() == AttributeType.Form.WORD) {
                String value = field.value().isEmpty() ? field.type().defaultText() : field.value();
                menu.setText(value.toLowerCase(Locale.ROOT));
                field.choices().forEach(word -> items.add(choice(field, word, word.equalsIgnoreCase(value))));
                items.add(new SeparatorMenuItem());
            }
        }
        MenuItem delete = new MenuItem("Delete " + element.tag().toLowerCase(Locale.ROOT));
        delete.setOnAction(event -> session.apply(NodeEdits.delete(variable)));
        items.add(delete);
        if (!menu.isShowing()) {
            menu.getItems().setAll(items);
        }
        note.show(problems);
    }

    private MenuItem choice(Field field, String word, boolean chosen) {
        CheckMenuItem item = new CheckMenuItem(word);
        item.setSelected(chosen);
        item.setOnAction(event ->
                session.apply(field.set(variable, word.equals(field.type().defaultText()) ? "" : word)));
        return item;
    }

    void startTyping() {
        TextField name = requireNonNull(cells.get("Name")).box();
        name.requestFocus();
        name.selectAll();
    }
}
