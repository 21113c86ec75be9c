package dev.wits.editor.theme;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PropertySheet;
import org.controlsfx.property.editor.PropertyEditor;

/** A row of a property sheet, with a control that keeps its own value. Its help, unless that is "", is a tooltip. */
public record PropertyRow(String name, String help, Node control)
        implements PropertySheet.Item, PropertyEditor<Object> {
    /** Makes a sheet for such rows, which scrolls in the room that it is given. */
    public static PropertySheet sheet() {
        PropertySheet sheet = new PropertySheet();
        sheet.setModeSwitcherVisible(false);
        sheet.setSearchBoxVisible(false);
        sheet.setPropertyEditorFactory(PropertyRow.class::cast);
        sheet.setFocusTraversable(false);
        sheet.setMinSize(0, 0);
        sheet.setMaxHeight(Double.MAX_VALUE);
        VBox.setVgrow(sheet, Priority.ALWAYS);
        return sheet;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String getDescription() {
        return help;
    }

    @Override
    public Node getEditor() {
        return control;
    }

    @Override
    public String getCategory() {
        return "";
    }

    @Override
    public Class<?> getType() {
        return Object.class;
    }

    @Override
    public Object getValue() {
        return "";
    }

    @Override
    public void setValue(Object ignored) {}

    @Override
    public Optional<ObservableValue<?>> getObservableValue() {
        return Optional.empty();
    }
}
