package dev.wits.editor.inspector;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Chooser;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.TargetChoice;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** One target of the selected elements: a list to choose it from, and its main setting. */
final class TargetRow extends VBox {
    private static final Set<String> MAIN_SETTINGS = Set.of("EntityName", "Points");

    private final Workbench bench;
    private final EditorSession session;
    private final int index;
    private final Label label = FieldRow.label("");
    private final Chooser<TargetChoice> chooser = new Chooser<>("choose-target", this::titleOf, this::choose);
    private final Button open;
    private final FieldList settings;
    private List<Element> owners = List.of();
    private String shownTitle = "";

    /** The index says which of an element's targets it shows. One past the last is the room for another. */
    TargetRow(Workbench bench, int index) {
        this.bench = bench;
        this.session = bench.session();
        this.index = index;
        settings = new FieldList(bench, this::isMainSetting, "target-");
        open = Widgets.iconButton(MaterialDesignA.ARROW_RIGHT, "Open this target", this::openTarget);
        open.setId("open-target");
        chooser.setPrefWidth(0);
        getStyleClass().addAll("field-row", "target-row");
        getChildren().addAll(Widgets.row("line", label, Widgets.stretched(chooser), open), settings);
    }

    /** A game's own type of target has no known main setting, so what it requires stands in for one. */
    private boolean isMainSetting(FormField field) {
        return field.origin() == FormField.Origin.PARAMETER
                && !TargetChoice.NAMING.containsValue(field.name())
                && (MAIN_SETTINGS.contains(field.name()) || field.type().required());
    }

    private Optional<Element> targetOf(Element owner) {
        return TargetChoice.targetsOf(owner).stream().skip(index).findFirst();
    }

    void show(List<Element> elements, String caption) {
        owners = elements;
        Element last = elements.get(elements.size() - 1);
        List<Element> targets =
                elements.stream().flatMap(owner -> targetOf(owner).stream()).toList();
        long kinds = elements.stream()
                .map(owner -> targetOf(owner).map(TargetChoice::of))
                .distinct()
                .count();
        TargetChoice chosen = kinds == 1 ? targetOf(last).map(TargetChoice::of).orElse(null) : null;
        label.setText(DisplayText.of(caption));
        Set<TargetChoice> choices = new LinkedHashSet<>(TargetChoice.allAt(last, session.declarations()));
        Optional.ofNullable(chosen).ifPresent(choices::add);
        if (!targets.isEmpty()) {
            choices.add(TargetChoice.NONE);
        }
        chooser.setPromptText(kinds > 1 ? "mixed" : TargetChoice.standInOf(last).orElse("Choose…"));
        String title = chosen == null ? "" : titleOf(chosen);
        if (!title.equals(shownTitle)) {
            // The same choice may have another title, which the list reads only when its value changes.
            chooser.offer(List.copyOf(choices), null);
            shownTitle = title;
        }
        chooser.offer(List.copyOf(choices), chosen);
        Widgets.setShown(open, chosen != null && elements.size() == 1);
        if (chosen != null) {
            settings.show(targets, true);
        }
        Widgets.setShown(
                settings, chosen != null && settings.getChildren().stream().anyMatch(Node::isVisible));
    }

    /** A target that has a name of its own goes by that, as it does on its card. */
    private String titleOf(TargetChoice choice) {
        if (!choice.reference().isEmpty()) {
            return choice.reference() + (choice.isVariable() ? " (variable)" : " (named)");
        }
        if (choice.equals(TargetChoice.NONE)) {
            return "None";
        }
        return owners.stream()
                .filter(unused -> owners.size() == 1)
                .flatMap(owner -> targetOf(owner).stream())
                .filter(target -> TargetChoice.of(target).equals(choice))
                .map(target -> target.value("Name"))
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse(DisplayText.of(choice.type()));
    }

    private void choose(TargetChoice choice) {
        // The last goes first, so that the others' addresses hold.
        List<Edit> edits = owners.stream()
                .sorted(Comparator.comparingInt(Element::start).reversed())
                .filter(owner -> targetOf(owner).isPresent() || !choice.equals(TargetChoice.NONE))
                .map(owner -> targetOf(owner)
                        .map(target -> choice.replace(target, session.declarations()))
                        .orElseGet(() -> choice.addTo(owner, session.declarations())))
                .toList();
        Address first = Address.of(owners.get(0));
        session.together(edits.get(0).label(), first, () -> {
            edits.forEach(session.workspace()::apply);
            return first;
        });
    }

    private void openTarget() {
        Element shown = targetOf(owners.get(0)).orElseThrow();
        Element page =
                session.outline().named(shown.value("TargetName")).findFirst().orElse(shown);
        bench.navigator().open(Address.of(page), List.of(NodeIds.definitionOf(shown)));
    }
}
