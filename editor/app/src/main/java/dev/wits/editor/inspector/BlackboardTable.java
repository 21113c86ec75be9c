package dev.wits.editor.inspector;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands.Slot;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.SidePanel;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.value.ValueType;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.form.VariableEdits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The variables and parameters that the selected definition sees, as a table that is edited in place. */
public final class BlackboardTable extends VBox {
    private static final String NEW_TYPE = ValueType.FLOAT.name();

    /** Rows are slow to make, so a long table shows its top at once and grows over the next frames. */
    private static final int NEW_ROWS_AT_ONCE = 16;

    private final PauseTransition nextFrame = new PauseTransition(Duration.millis(30));
    private final Workbench bench;
    private final EditorSession session;
    private final Label heading = Widgets.heading("");
    private final Label hint = Widgets.paragraph("", "hint");
    private final HBox columns = Widgets.row("variable-columns");
    private final VBox body = Widgets.column("variables");
    private final FlowPane adders = Widgets.styled(new FlowPane(), "variable-adders");
    private final Map<Button, Command> offers = new LinkedHashMap<>();
    private final List<VariableRow> rows = new ArrayList<>();
    private final Command addVariable;

    public BlackboardTable(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
        addVariable = new Command("Add variable", "", () -> definition().isPresent(), this::addVariable);
        bench.add(Slot.DEFINITION, addVariable);
        offer("Parameter", "Add parameter", ProjectOutline::isBehavior, this::addParameter);
        offer(
                "Own variable",
                "Add own variable",
                found -> ProjectOutline.isBehavior(found) && !lacksBlackboard(found),
                this::addOwnVariable);
        offer("Blackboard", "Create blackboard…", this::lacksBlackboard, this::createBlackboard);
        for (String column : VariableRow.COLUMNS) {
            Label label = new Label(column);
            VariableRow.size(label, column);
            columns.getChildren().add(label);
        }
        Label scope = new Label("Scope");
        scope.setMinWidth(VariableRow.MENU_WIDTH);
        columns.getChildren().add(scope);
        hint.setPadding(new Insets(0, 5, 0, 5));
        body.setPadding(new Insets(0, 8, 4, 11));
        adders.setMinHeight(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Widgets.header(heading, addVariable.iconButton(MaterialDesignP.PLUS)),
                        Widgets.scrolling(body),
                        adders);
        nextFrame.setOnFinished(event -> refresh());
        sceneProperty().addListener(unused -> refresh());
        session.watch(this::refresh);
    }

    private void offer(String noun, String label, Predicate<Element> possible, Consumer<Element> action) {
        Command command = Command.on(label, "", () -> definition().filter(possible), action);
        bench.add(Slot.DEFINITION, command);
        Button button = Widgets.styled(command.iconButton(MaterialDesignP.PLUS), "small");
        button.setText(noun);
        offers.put(button, command);
        adders.getChildren().add(button);
    }

    private Optional<Element> definition() {
        return session.selectedDefinition().filter(BlackboardTable::takesBlackboard);
    }

    private static boolean takesBlackboard(Element definition) {
        return ProjectOutline.isBehavior(definition)
                || definition.type().filter(Definitions.SHARED::contains).isPresent();
    }

    private boolean lacksBlackboard(Element definition) {
        return takesBlackboard(definition)
                && session.outline().blackboard(definition.value("Blackboard")).isEmpty();
    }

    private void addVariable() {
        definition().ifPresent(found -> add(name -> VariableEdits.addShared(session.outline(), found, name, NEW_TYPE)));
    }

    private void addParameter(Element behavior) {
        add(name -> VariableEdits.addParameter(Address.of(behavior), name, NEW_TYPE));
    }

    private void addOwnVariable(Element behavior) {
        add(name -> DefinitionEdits.addVariable(Address.of(behavior), name, NEW_TYPE));
    }

    /** Adds a row with an unused name, ready to be renamed. */
    private void add(Function<String, Edit> edit) {
        bench.layouts().show(SidePanel.BLACKBOARD);
        session.applyKeepingSelection(edit.apply(VariableEdits.unusedName(session.outline())))
                .flatMap(added -> rows.stream().filter(row -> row.isFor(added)).findFirst())
                .ifPresent(VariableRow::startTyping);
    }

    private void createBlackboard(Element definition) {
        Address address = Address.of(definition);
        bench.askNewName("What is " + NodeIds.label(definition) + "'s new blackboard called?")
                .ifPresent(name -> session.workspace()
                        .find(address)
                        .ifPresent(latest -> session.apply(VariableEdits.addBlackboard(latest, name))));
    }

    private void refresh() {
        if (getScene() == null) {
            return;
        }
        Optional<Element> definition = definition();
        List<Element> variables = definition.map(session.outline()::variablesOf).orElse(List.of());
        List<Node> shown = new ArrayList<>(List.of(columns));
        int count = Math.min(variables.size(), rows.size() + NEW_ROWS_AT_ONCE);
        if (count < variables.size()) {
            nextFrame.playFromStart();
        }
        for (int i = 0; i < count; i++) {
            if (i == rows.size()) {
                rows.add(new VariableRow(bench, variables.get(i)));
            }
            rows.get(i).show(variables.get(i));
            shown.add(rows.get(i));
        }
        String name = definition.map(found -> found.value("Blackboard")).orElse("");
        heading.setText((name.isEmpty() ? "Blackboard" : "Blackboard · " + name).toUpperCase(Locale.ROOT));
        hint.setText(
                definition.isEmpty()
                        ? "Open a behaviour to see its variables."
                        : "No variables yet. Press + to add one.");
        addVariable.refresh();
        offers.forEach((button, command) -> Widgets.setShown(button, command.isPossible()));
        Widgets.arrange(body, variables.isEmpty() ? List.of(hint) : shown);
    }
}
