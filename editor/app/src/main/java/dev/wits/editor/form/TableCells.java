package dev.wits.editor.form;

import static java.util.Objects.requireNonNull;

import dev.wits.diagram.form.FormSection;
import dev.wits.editor.inspector.FieldCell;
import dev.wits.editor.inspector.FieldList;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.FormField;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A part as a line of a table. The fields that have no column are shown when the row is opened. */
final class TableCells implements RowContent {

    private final FormSection section;
    private final HBox line = Widgets.row("table-cells");
    private final Map<String, FieldCell> cells = new LinkedHashMap<>();
    private final CommentCell comment;
    private final Details details;
    private Element part;

    TableCells(Workbench bench, Element part, FormSection section) {

        this.section = section;
        this.part = part;
        for (String column : section.columns()) {
            cells.put(column, sized(new FieldCell(bench, Address.of(part), column), column));
        }
        line.getChildren().addAll(cells.values());
        comment = sized(new CommentCell(bench.session(), Address.of(part)), "Comment");
        if (section.hasCommentColumn()) {
            line.getChildren().add(comment);
        }
        details = new Details(new FieldList(bench, this::hasNoColumn));
    }

    private record Details(FieldList node) implements FormBlock {
        @Override
        public void show(Element element) {
            node.show(element);
        }
    }

    /** Gives a cell or a heading the width of its column. */
    static <T extends Region> T sized(T cell, String column) {
        return FormWidgets.column(
                cell,
                switch (column) {
                    case "Comment", "Help", "Value" -> 20;
                    case "Name", "Variable" -> 12;
                    case "Type" -> 11;
                    default -> 9;
                });
    }

    private boolean hasNoColumn(FormField field) {
        return !section.columns().contains(field.name());
    }

    @Override
    public Node node() {
        return line;
    }

    @Override
    public void show(Element latest) {
        part = latest;
        cells.values().forEach(cell -> cell.show(latest));
        comment.show(latest);
    }

    @Override
    public Optional<FormBlock> details() {
        boolean hasMore = section.part().attributes().size() > cells.size()
                || part.attributes().stream()
                        .anyMatch(written ->
                                !written.isForeign() && cells.keySet().stream().noneMatch(written::is));
        return hasMore ? Optional.of(details) : Optional.empty();
    }

    @Override
    public String refusal() {
        return cells.values().stream().map(FieldCell::refusal).collect(Collectors.joining());
    }

    @Override
    public void startTyping() {
        String wanted = section.part().attributes().stream()
                .filter(attribute ->
                        attribute.required() && part.value(attribute.name()).isEmpty())
                .map(AttributeType::name)
                .filter(cells::containsKey)
                .findFirst()
                .orElse(section.columns().get(0));
        requireNonNull(cells.get(wanted)).startTyping();
    }
}
