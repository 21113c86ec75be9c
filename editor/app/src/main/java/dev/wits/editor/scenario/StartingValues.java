package dev.wits.editor.scenario;

import dev.wits.editor.inspector.FieldCell;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.scenario.ScenarioEdits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The variables that one entity starts with other values in: a row for each of its {@code Set}s. */
final class StartingValues extends VBox {
    private final Workbench bench;
    private final Label none =
            Widgets.paragraph("None. Press + to start a variable off at a value of its own.", "hint");
    private final HBox header;
    private final Map<Address, Row> rows = new HashMap<>();
    private @Nullable Address entity;

    StartingValues(Workbench bench) {
        this.bench = bench;
        Button add = Widgets.iconButton(MaterialDesignP.PLUS, "Add starting value", this::add);
        add.setId("add-starting-value");
        header = new HBox(Widgets.label("Starting values", "muted"), Widgets.spacer(), add);
        header.setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("scenario-panel");
    }

    /** Only an agent has variables, but values that another was left with must be there to delete. */
    static boolean appliesTo(Element entity) {
        return !(entity.value("Behavior") + entity.value("Archetype")).isEmpty()
                || !entity.children(TestSteps.SET).isEmpty();
    }

    void show(Element latest) {
        entity = Address.of(latest);
        List<Node> shown = new ArrayList<>(List.of(header));
        for (Element set : latest.children(TestSteps.SET)) {
            Row row = rows.computeIfAbsent(Address.of(set), Row::new);
            row.show(set);
            shown.add(row);
        }
        rows.values().retainAll(shown);
        if (rows.isEmpty()) {
            shown.add(none);
        }
        Widgets.arrange(this, shown);
    }

    void add() {
        Optional.ofNullable(entity)
                .flatMap(address -> bench.session().apply(ScenarioEdits.addStartingValue(address)))
                .map(rows::get)
                .ifPresent(row -> row.variable.startTyping());
    }

    private final class Row extends VBox {
        private final FieldCell variable;
        private final FieldCell value;
        private final Label problem = Widgets.paragraph("", "problem");

        Row(Address set) {
            variable = new FieldCell(bench, set, "Variable");
            value = new FieldCell(bench, set, "Value");
            for (FieldCell cell : List.of(variable, value)) {
                Widgets.stretched(cell).setPrefWidth(0);
            }
            Button delete = Widgets.iconButton(
                    MaterialDesignC.CLOSE,
                    "Delete starting value",
                    () -> bench.session().apply(NodeEdits.delete(set)).ifPresent(bench.session()::select));
            delete.setId("delete-starting-value");
            Label equals = Widgets.unshrinkable(Widgets.label("=", "muted"));
            HBox line = new HBox(4, variable, equals, value, delete);
            line.setAlignment(Pos.CENTER_LEFT);
            getChildren().addAll(line, problem);
        }

        void show(Element set) {
            variable.show(set);
            value.show(set);
            boolean blank =
                    set.value("Variable").isEmpty() || set.value("Value").isEmpty();
            String fault = bench.session().diagnosis().at(Address.of(set)).stream()
                    .map(entry -> entry.message())
                    .collect(Collectors.joining("\n"));
            Widgets.say(problem, blank ? "Choose a variable, and give it a value." : fault);
        }
    }
}
