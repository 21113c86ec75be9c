package dev.wits.editor.form;

import dev.wits.editor.code.Scrolling;
import dev.wits.editor.inspector.FieldCell;
import dev.wits.editor.inspector.FieldList;
import dev.wits.editor.inspector.ProblemNote;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.NodeEdits;
import dev.wits.workspace.refactor.Pastes;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;

/** One part in a list: a grip, its content, its buttons, and under them its problems and further fields. */
final class PartRow extends VBox {
    private static final double ROOM_AROUND = 48;

    private final Workbench bench;
    private final Address address;
    private final RowContent content;
    private final ProblemNote problems;
    private final StackPane details = Widgets.styled(new StackPane(), "row-details");
    private final Button opener =
            FormWidgets.rowButton("open", MaterialDesignP.PENCIL_OUTLINE, "Show or hide its settings", this::toggle);
    private final UnknownContentBlock unknownContentBlock;
    private Element element;
    private boolean open;

    PartRow(Workbench bench, Element part, RowContent content) {
        this.bench = bench;
        this.address = Address.of(part);
        this.element = part;
        this.content = content;
        problems = new ProblemNote(bench.session());
        Button copy = FormWidgets.rowButton("duplicate", MaterialDesignC.CONTENT_COPY, "Duplicate", this::duplicate);
        Button delete = FormWidgets.rowButton("delete", MaterialDesignT.TRASH_CAN_OUTLINE, "Delete", this::delete);
        HBox tools = Widgets.row("row-tools", opener, copy, delete);
        HBox.setHgrow(content.node(), Priority.ALWAYS);
        HBox line = Widgets.row("row-line", FormWidgets.grip(), content.node(), tools);
        line.setOnDragDetected(event -> {
            if (!isInBox(event.getTarget())) {
                startFullDrag();
            }
        });
        getStyleClass().add("part-row");
        getChildren().addAll(line, problems);
        content.body().ifPresent(getChildren()::add);
        unknownContentBlock = new UnknownContentBlock(bench, part);
        getChildren().addAll(details, Widgets.styled(unknownContentBlock.node(), "nested-form"));
    }

    /** Returns whether an event's target is in something that takes clicks and drags for itself. */
    static boolean isInBox(Object target) {
        return Widgets.isInside(target, FieldCell.class, FieldList.class, TextInputControl.class, ButtonBase.class);
    }

    Address address() {
        return address;
    }

    Element element() {
        return element;
    }

    void show(Element part) {
        element = part;
        boolean selected = bench.session().picked().contains(part);
        Widgets.setState(this, "selected", selected);
        content.show(part);
        Optional<FormBlock> more = content.details();
        open &= selected && more.isPresent();
        opener.setVisible(more.isPresent());
        Widgets.setShown(details, open);
        Widgets.arrange(details, open ? List.of(more.orElseThrow().node()) : List.of());
        if (open) {
            more.orElseThrow().show(part);
        }
        problems.show(
                content.refusal(),
                open ? List.of() : bench.session().diagnosis().at(address),
                "");
        unknownContentBlock.show(part);
    }

    void startTyping() {
        if (content.isEditedInDetails()) {
            setOpen(true);
        }
        reveal();
        content.startTyping();
    }

    void reveal() {
        Scrolling.reveal(this, ROOM_AROUND);
    }

    void close() {
        setOpen(false);
    }

    private void delete() {
        page().change(NodeEdits.delete(address));
    }

    private void duplicate() {
        EditorSession session = bench.session();
        Pastes pastes = new Pastes(session.workspace(), session.declarations());
        page().focus();
        session.together(
                        "Duplicate",
                        address,
                        () -> pastes.duplicate(List.of(element)).get(0))
                .ifPresent(bench.navigator()::reveal);
    }

    private void toggle() {
        boolean wasOpen = open;
        bench.session().select(address);
        setOpen(!wasOpen);
        page().focus();
        reveal();
    }

    private void setOpen(boolean wanted) {
        boolean changes = open != wanted;
        open = wanted;
        show(element);
        if (changes) {
            // The inspector has the fields that the row does not show.
            bench.session().select(Address.ofAll(bench.session().picked()));
        }
    }

    private FormPage page() {
        return bench.page(FormPage.class).orElseThrow();
    }
}
