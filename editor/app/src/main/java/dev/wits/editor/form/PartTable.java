package dev.wits.editor.form;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.form.FormSection;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.form.PartPalette;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A section of a form: the parts of one kind, as a table or, where each has parts of its own, as small forms. */
final class PartTable extends Band {
    private final FormSection section;
    private final HBox headings = Widgets.row("table-headings");
    private final PartList list;

    PartTable(Workbench bench, Element owner, FormSection section) {
        this.section = section;
        list = new PartList(
                        bench,
                        owner,
                        List.of(section.part()),
                        part -> section.isNested()
                                ? new NestedForm(bench, part, section)
                                : new TableCells(bench, part, section))
                .withButton(section.noun(), latest -> entries(section, latest, bench.session()));
        for (String column : section.columns()) {
            headings.getChildren().add(TableCells.sized(new Label(DisplayText.of(column)), column));
        }
        if (section.hasCommentColumn()) {
            headings.getChildren().add(TableCells.sized(new Label("Comment"), "Comment"));
        }
        getChildren().addAll(headings, list.node());
    }

    static List<PaletteEntry> entries(FormSection section, Element owner, EditorSession session) {
        String plural = section.noun() + "s";
        String group = plural.substring(0, 1).toUpperCase(Locale.ROOT) + plural.substring(1);
        return PartPalette.of(section.part(), group, owner, session.declarations());
    }

    @Override
    public void show(Element owner) {
        Widgets.setShown(
                headings, !section.isNested() && !owner.children(section.part()).isEmpty());
        list.show(owner);
    }
}
