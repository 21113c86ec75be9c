package dev.wits.editor.debug.plan;

import dev.wits.editor.theme.Chooser;
import dev.wits.editor.theme.PropertyRow;
import dev.wits.editor.theme.Widgets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PropertySheet;

/** The state that a designer supposes for a planner: the scene of one of its tests, and values for its variables. */
final class AssumedState extends VBox {
    private static final String DEFAULTS = "The defaults";
    private static final double WIDTH = 250;

    private final Runnable changed;
    private final Chooser<String> scene;
    private final PropertySheet sheet = PropertyRow.sheet();
    private final Map<String, TextField> fields = new LinkedHashMap<>();

    AssumedState(Runnable changed) {
        this.changed = changed;
        scene = new Chooser<>("plan-scene", name -> name, name -> changed.run());
        scene.setPrefWidth(0);
        setMinSize(WIDTH, 0);
        setPrefWidth(WIDTH);
        getChildren().addAll(Widgets.header(Widgets.heading("What if")), sheet);
    }

    /** Offers some tests and variables. What was typed for a variable stays. */
    void offer(List<String> tests, List<String> variables) {
        scene.offer(
                Stream.concat(Stream.of(DEFAULTS), tests.stream()).toList(),
                tests.contains(test()) ? test() : DEFAULTS);
        if (sheet.getItems().isEmpty() || !fields.keySet().equals(Set.copyOf(variables))) {
            fields.keySet().retainAll(variables);
            List<PropertyRow> rows = new ArrayList<>(List.of(new PropertyRow(
                    "Start from", "What one of the planner's tests sets up, such as entities and facts", scene)));
            variables.forEach(
                    name -> rows.add(new PropertyRow(name, "", fields.computeIfAbsent(name, this::fieldFor))));
            sheet.getItems().setAll(rows);
        }
    }

    private TextField fieldFor(String variable) {
        TextField field = Widgets.styled(Widgets.field("suppose-" + variable, "as it is"), "small");
        field.setPrefWidth(0);
        field.textProperty().addListener(unused -> changed.run());
        return field;
    }

    String test() {
        return Objects.requireNonNullElse(scene.getValue(), DEFAULTS);
    }

    /** Returns the expression that has been typed for each variable that has one. */
    Map<String, String> values() {
        Map<String, String> values = new LinkedHashMap<>();
        fields.forEach((name, field) -> values.put(name, field.getText()));
        values.values().removeIf(String::isBlank);
        return values;
    }
}
