package dev.wits.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Chooser;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.TargetChoice;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** One target of the selected node: a list to choose it from, and its main setting. */
final class TargetRow extends VBox {
    private static final Set<String> MAIN_SETTINGS = Set.of("EntityName", "VariableName", "Points");

    private final Workbench bench;
    private final EditorSession session;
    private final Label label = FieldRow.label("");
    private final Chooser<TargetChoice> chooser = new Chooser<>("choose-target", TargetRow::titleOf, this::choose);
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
        chooser.setPromptText("Choose…");
        chooser.setPrefWidth(0);
        getStyleClass().addAll("field-row", "target-row");
        getChildren().addAll(Widgets.row("line", label, Widgets.stretched(chooser), open), settings);
    }

    /** A game's own type of target has no known main setting, so what it requires stands in for one. */
    private boolean isMainSetting(FormField field) {
        return field.origin() == FormField.Origin.PARAMETER
                && !field.name().equals("TargetName")
                && (MAIN_SETTINGS.contains(field.name()) || field.type().required());
    }

    /** Shows one of a node's targets or, for null, the room for one. */
    void show(Element node, @Nullable Element shown) {
        owner = node;
        target = shown;
        String parameter = shown == null ? "" : shown.value("For");
        label.setText(parameter.isEmpty() ? "Target" : DisplayText.of(parameter));
        List<TargetChoice> choices = new ArrayList<>(TargetChoice.allOf(session.declarations()));
        if (shown != null) {
            choices.add(TargetChoice.NONE);
        }
        chooser.offer(choices, shown == null ? null : TargetChoice.of(shown));
        Widgets.setShown(open, shown != null);
        if (shown != null) {
            settings.show(shown);
        }
        Widgets.setShown(
                settings, shown != null && settings.getChildren().stream().anyMatch(Node::isVisible));
    }

    private static String titleOf(TargetChoice choice) {
        if (!choice.reference().isEmpty()) {
            return choice.reference() + " (named)";
        }
        return choice.equals(TargetChoice.NONE) ? "None" : DisplayText.of(choice.type());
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
        bench.navigator().open(Address.of(page), List.of(NodeIds.definitionOf(shown)));
    }
}
