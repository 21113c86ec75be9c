package dev.wits.editor.form;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.inspector.FieldCell;
import dev.wits.editor.session.ElementPage;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.edit.PartEdits;
import dev.wits.workspace.form.PaletteEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A page of blocks in one column. It does what all forms share: adding, moving and finding rows. */
public abstract class FormPage extends ElementPage {
    private final VBox column = Widgets.column("form-column");
    private final ScrollPane scroller = Widgets.scrolling(Widgets.styled(new StackPane(column), "form-margins"));
    private final BorderPane root = new BorderPane(scroller);
    private List<FormBlock> blocks = List.of();
    private @Nullable Address builtFor;

    @SuppressWarnings("this-escape") // The gestures only keep the page, to call it once events come.
    protected FormPage(Element subject, Workbench bench) {
        super(subject, bench);
        scroller.setId("form");
        FormGestures.listen(this, scroller, session);
    }

    /** Makes its blocks, from the top. It is asked again whenever its subject moves in the file. */
    protected abstract List<FormBlock> blocks();

    /** Returns where an entry goes when it is added at the selection. */
    protected abstract InsertionPoint placeFor(PaletteEntry entry);

    @Override
    public final BorderPane node() {
        return root;
    }

    @Override
    public final void focus() {
        scroller.requestFocus();
    }

    @Override
    public void refresh() {
        if (!subject().equals(builtFor)) {
            builtFor = subject();
            blocks = blocks();
            column.getChildren().setAll(blocks.stream().map(FormBlock::node).toList());
        }
        blocks.forEach(block -> block.show(element()));
    }

    /** A form has all of its own subject's fields, and those of a row that has a cell for them or is open. */
    @Override
    public final boolean panelHas(String field) {
        return selected().equals(element())
                || selectedRow()
                        .filter(row -> FieldCell.isShownIn(row, row.address(), field))
                        .isPresent();
    }

    @Override
    public final void add(PaletteEntry entry) {
        add(entry, placeFor(entry));
    }

    /** Adds a part, ready to be filled in. */
    final void add(PaletteEntry entry, InsertionPoint place) {
        String label = "Add " + DisplayText.of(entry.type().name()).toLowerCase(Locale.ROOT);
        change(PartEdits.add(label, place, entry.template())).ifPresent(PartRow::startTyping);
    }

    /** Makes an edit, and selects the row that it made or moved. */
    final Optional<PartRow> change(Edit edit) {
        // Rows belong to places, so a box that kept the caret would now be editing another part.
        focus();
        apply(edit);
        return selectedRow();
    }

    /** Offers all that can be added, in a menu by the selection. */
    final void offerParts() {
        if (!palette().isEmpty()) {
            Node anchor = selectedRow()
                    .<Node>map(row -> row)
                    .orElse(column.getChildren().get(0));
            FormWidgets.choose(palette(), anchor, this::add);
        }
    }

    /** Returns where the selected row would go, a step up (-1) or down (1). */
    final Optional<InsertionPoint> placeBeside(int step) {
        return selectedRow().filter(unused -> selection().size() == 1).flatMap(row -> {
            List<Element> siblings = rows().stream()
                    .filter(other -> other.getParent().equals(row.getParent()))
                    .map(PartRow::element)
                    .toList();
            return InsertionPoint.beside(row.element(), siblings, step);
        });
    }

    final void moveSelected(InsertionPoint place) {
        move(selectedRow().orElseThrow().address(), place);
    }

    final void move(Address part, InsertionPoint place) {
        change(DefinitionEdits.movePart("Move", part, place));
    }

    /** Returns every row, from the top. */
    final List<PartRow> rows() {
        List<PartRow> rows = new ArrayList<>();
        collectRows(column, rows);
        return rows;
    }

    private static void collectRows(Pane pane, List<PartRow> rows) {
        if (pane instanceof PartRow row) {
            rows.add(row);
        }
        for (Node child : pane.getChildren()) {
            if (child instanceof Pane inner) {
                collectRows(inner, rows);
            }
        }
    }

    final Optional<PartRow> selectedRow() {
        return session.selected()
                .map(Address::of)
                .flatMap(selected -> rows().stream()
                        .filter(row -> row.address().equals(selected))
                        .findFirst());
    }

    @Override
    public final void showSelection() {
        selectedRow().ifPresent(PartRow::reveal);
    }
}
