package dev.wits.editor.form;

import dev.wits.diagram.form.FormSection;
import dev.wits.diagram.paint.Icon;
import dev.wits.editor.inspector.FieldCell;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A part that has parts of its own, such as a variant: its name on the row's line, and a small form under it. */
final class NestedForm implements RowContent {
    private final FieldCell name;
    private final HBox line;
    private final List<FormBlock> blocks = new ArrayList<>();
    private final VBox body = Widgets.column("nested-form");

    NestedForm(Workbench bench, Element part, FormSection section) {
        name = Widgets.styled(new FieldCell(bench, Address.of(part), "Name"), "nested-name");
        line = Widgets.styled(new HBox(Widgets.icon(Icon.of(section.part())), name), "table-cells", "nested-line");
        blocks.add(new SettingsBlock(bench, field -> true));
        FormSection.allOf(section.part()).forEach(inner -> blocks.add(new PartTable(bench, part, inner)));

        blocks.forEach(block -> body.getChildren().add(block.node()));
    }

    @Override
    public Node node() {
        return line;
    }

    @Override
    public Optional<Node> body() {
        return Optional.of(body);
    }

    @Override
    public void show(Element part) {
        name.show(part);
        blocks.forEach(block -> block.show(part));
    }

    @Override
    public String refusal() {
        return name.refusal();
    }

    @Override
    public void startTyping() {
        name.startTyping();
    }
}
