package dev.wits.editor.plan;

import dev.wits.editor.theme.Widgets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** The state that a designer supposes for a planner: the scene of one of its tests, and values for its variables. */
final class Suppositions extends VBox {
    private static final String DEFAULTS = "The defaults";
    private static final double WIDTH = 250;

    private final Runnable changed;
    private final ComboBox<String> scene = new ComboBox<>();
    private final GridPane grid = Widgets.styled(new GridPane(), "plan-inputs");
    private final Map<String, TextField> fields = new LinkedHashMap<>();

    Suppositions(Runnable changed) {
        this.changed = changed;
        scene.setId("plan-scene");
        scene.setMaxWidth(Double.MAX_VALUE);
        scene.setTooltip(
                Widgets.tooltip("Start from what one of the planner's tests sets up, such as entities and facts"));
        scene.setOnAction(event -> changed.run());
        setMinSize(WIDTH, 0);
        setPrefWidth(WIDTH);
        getChildren().addAll(Widgets.header(Widgets.heading("What if")), Widgets.scrolling(grid));
    }

    /** Offers some tests and variables. What was typed for a variable stays. */
    void offer(List<String> tests, List<String> variables) {
        List<String> scenes = Stream.concat(Stream.of(DEFAULTS), tests.stream()).toList();
        if (!scenes.equals(scene.getItems())) {
            String chosen = scene.getValue();
            scene.getItems().setAll(scenes);
            scene.setValue(chosen != null && scenes.contains(chosen) ? chosen : DEFAULTS);
        }
        if (grid.getChildren().isEmpty() || !fields.keySet().equals(Set.copyOf(variables))) {
            fields.keySet().retainAll(variables);
            grid.getChildren().clear();
            grid.add(scene, 0, 0, 2, 1);
            variables.forEach(name -> {
                Label label = new Label(name);
                label.setMinWidth(USE_PREF_SIZE);
                grid.addRow(1 + variables.indexOf(name), label, fields.computeIfAbsent(name, this::fieldFor));
            });
        }
    }

    private TextField fieldFor(String variable) {
        TextField field = Widgets.styled(new TextField(), "small");
        field.setId("suppose-" + variable);
        field.setPromptText("as it is");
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
