package dev.wits.editor.inspector;

import dev.wits.editor.session.Command;
import dev.wits.editor.session.Commands;
import dev.wits.editor.session.Session;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.Definitions;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.form.Outline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The variables that the selected behaviour or blackboard has, as a table that is edited in place. */
public final class BlackboardTable extends VBox {
    private final Session session;
    private final Label heading = Widgets.heading("");
    private final Label hint = Widgets.paragraph("", "hint");
    private final HBox columns = Widgets.styled(new HBox(), "variable-columns");
    private final VBox body = Widgets.styled(new VBox(), "variables");
    private final ScrollPane scroller = Widgets.scrolling(body);
    private final Button add = Widgets.iconButton(MaterialDesignP.PLUS, "Add variable", this::addVariable);
    private final Map<RowKey, VariableRow> rows = new HashMap<>();

    private record RowKey(Address address, String tag) {}

    public BlackboardTable(Workbench bench) {
        this.session = bench.session();
        bench.commands()
                .add(
                        Commands.Slot.REFACTOR,
                        new Command("Add variable", "", () -> owner().isPresent(), this::addVariable));
        for (String column : VariableRow.COLUMNS) {
            Label label = new Label(column);
            VariableRow.size(label, column);
            columns.getChildren().add(label);
        }
        Label scope = new Label("Scope");
        scope.setMinWidth(VariableRow.MENU_WIDTH);
        columns.getChildren().add(scope);
        add.setId("add-variable");
        hint.setPadding(new Insets(0, 5, 0, 5));
        body.setPadding(new Insets(0, 10, 10, 11));
        getChildren().addAll(Widgets.header(heading, add), scroller);
        session.watch(this::refresh);
    }

    private Optional<Element> definition() {
        return session.selected()
                .map(Identities::definitionOf)
                .filter(found -> Outline.isBehavior(found) || found.is(Definitions.BLACKBOARD.name()));
    }

    /** Returns where a new variable goes: the behaviour's blackboard if it has one, and else the definition itself. */
    public Optional<Element> owner() {
        return definition()
                .map(found ->
                        session.outline().blackboard(found.value("Blackboard")).orElse(found));
    }

    /** Adds a variable with an unused name, ready to be renamed. */
    public void addVariable() {
        Set<String> taken = definition().stream()
                .flatMap(found -> session.outline().variablesOf(found).stream())
                .map(variable -> variable.value("Name"))
                .collect(Collectors.toSet());
        String name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "value" + number)
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
        owner().flatMap(owner -> session.apply(DefinitionEdits.addVariable(Address.of(owner), name, "Float")))
                .map(added -> rows.get(new RowKey(added, "variable")))
                .ifPresent(row -> {
                    scroller.applyCss();
                    scroller.layout();
                    scroller.setVvalue(row.getBoundsInParent().getMaxY() / body.getHeight());
                    row.startTyping();
                });
    }

    private void refresh() {
        List<Node> shown = new ArrayList<>(List.of(columns));
        for (Element variable : definition().map(session.outline()::variablesOf).orElse(List.of())) {
            RowKey key = new RowKey(Address.of(variable), variable.tag().toLowerCase(Locale.ROOT));
            VariableRow row = rows.computeIfAbsent(key, unused -> new VariableRow(session, variable));
            row.show(variable);
            shown.add(row);
        }
        rows.values().removeIf(row -> !shown.contains(row));
        String name = owner().filter(owner -> !Outline.isBehavior(owner))
                .map(owner -> " · " + owner.value("Name"))
                .orElse("");
        heading.setText(("Blackboard" + name).toUpperCase(Locale.ROOT));
        add.setDisable(definition().isEmpty());
        hint.setText(
                definition().isEmpty() ? "Open a tree to see its variables." : "No variables yet. Press + to add one.");
        Widgets.arrange(body, rows.isEmpty() ? List.of(hint) : shown);
    }
}
