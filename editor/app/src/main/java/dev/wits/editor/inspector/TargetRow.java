package dev.wits.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.Words;
import dev.wits.editor.code.Dropdown;
import dev.wits.editor.session.Session;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.code.Suggestion;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Field;
import dev.wits.workspace.form.TargetChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** One target of the selected node: a list to choose it from, and its main setting. */
final class TargetRow extends VBox {
    private static final Set<String> MAIN_SETTINGS = Set.of("EntityName", "VariableName", "Points");

    private final Workbench bench;
    private final Session session;
    private final Label label = FieldRow.label("");
    private final Button chooser = Widgets.styled(new Button(), "target-chooser", Dropdown.OPENER);
    private final Dropdown dropdown = new Dropdown(chooser);
    private final Button open;
    private final FieldList settings;
    private @Nullable Element owner;
    private @Nullable Element target;

    TargetRow(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
        settings = new FieldList(bench, this::isMainSetting, "target-");
        open = Widgets.iconButton(MaterialDesignA.ARROW_RIGHT, "Open this target", this::openTarget);
        open.setId("open-target");
        chooser.setId("choose-target");
        chooser.setMnemonicParsing(false);
        chooser.setMinWidth(0);
        chooser.setMaxWidth(Double.MAX_VALUE);
        chooser.setOnAction(event -> toggleChoices());
        Region chevron = Widgets.styled(new StackPane(new Region()), Dropdown.OPENER);
        chevron.setMouseTransparent(true);
        StackPane box = Widgets.styled(new StackPane(chooser, chevron), "target-box");
        StackPane.setAlignment(chevron, Pos.TOP_RIGHT);
        HBox.setHgrow(box, Priority.ALWAYS);
        getStyleClass().addAll("field-row", "target-row");
        getChildren().addAll(Widgets.styled(new HBox(label, box, open), "line"), settings);
    }

    /** A game's own type of target has no known main setting, so what it requires stands in for one. */
    private boolean isMainSetting(Field field) {
        return field.origin() == Field.Origin.PARAMETER
                && !field.name().equals("TargetName")
                && (MAIN_SETTINGS.contains(field.name()) || field.type().required());
    }

    /** Shows one of a node's targets or, for null, the room for one. */
    void show(Element node, @Nullable Element shown) {
        owner = node;
        target = shown;
        String parameter = shown == null ? "" : shown.value("For");
        label.setText(parameter.isEmpty() ? "Target" : Words.of(parameter));
        chooser.setText(shown == null ? "Choose…" : titleOf(TargetChoice.of(shown)));
        Widgets.setState(chooser, "empty", shown == null);
        Widgets.setShown(open, shown != null);
        if (shown != null) {
            settings.show(shown);
        }
        Widgets.setShown(
                settings, shown != null && settings.getChildren().stream().anyMatch(Node::isVisible));
    }

    private static String titleOf(TargetChoice choice) {
        if (!choice.reference().isEmpty()) {
            return choice.reference();
        }
        return choice.equals(TargetChoice.NONE) ? "None" : Words.of(choice.type());
    }

    private void toggleChoices() {
        if (dropdown.isOpen()) {
            dropdown.close();
            return;
        }
        List<TargetChoice> choices = new ArrayList<>(TargetChoice.allOf(session.declarations()));
        if (target != null) {
            choices.add(TargetChoice.NONE);
        }
        List<Suggestion> rows = choices.stream()
                .map(choice -> Suggestion.of(titleOf(choice), choice.reference().isEmpty() ? "" : "named target"))
                .toList();
        chooser.requestFocus();
        dropdown.open(
                chooser.localToScreen(chooser.getLayoutBounds()),
                rows,
                target == null ? 0 : choices.indexOf(TargetChoice.of(target)),
                row -> choose(choices.get(rows.indexOf(row))));
    }

    private void choose(TargetChoice choice) {
        session.apply(
                target == null
                        ? choice.addTo(Address.of(requireNonNull(owner)))
                        : choice.replace(target, session.declarations()));
    }

    private void openTarget() {
        Element shown = requireNonNull(target);
        Element page = session.outline()
                .named(TargetChoice.of(shown).reference())
                .findFirst()
                .orElse(shown);
        bench.navigator().open(Address.of(page), List.of(Identities.definitionOf(shown)));
    }
}
