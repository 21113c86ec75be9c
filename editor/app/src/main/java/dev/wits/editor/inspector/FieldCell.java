package dev.wits.editor.inspector;

import dev.wits.editor.session.Session;
import dev.wits.editor.session.Workbench;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Field;
import javafx.geometry.Pos;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * One field of an element, without a label, for the rows of a table. Its box has the id {@code cell-} and the field's
 * name. A problem outlines it, and is told in its tooltip. It is blank while the element has no such field.
 */
public final class FieldCell extends StackPane {
    private final Session session;
    private final Address address;
    private final String name;
    private @Nullable LiveField box;
    private @Nullable Field field;

    public FieldCell(Workbench bench, Address element, String field) {
        this.session = bench.session();
        this.address = element;
        this.name = field;
        setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("field-cell");
    }

    /** Shows the element, which stands at the address, as it now is. */
    public void show(Element element) {
        Field latest = Field.allOf(element, session.diagnosis()).stream()
                .filter(candidate -> candidate.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
        if (latest == null) {
            box = null;
            getChildren().clear();
            return;
        }
        if (box == null || field == null || !field.type().equals(latest.type())) {
            box = new LiveField(session, address, latest);
            box.box().setId("cell-" + name);
            getChildren().setAll(box);
        }
        field = latest;
        box.show(
                latest,
                session.diagnosis().at(address).stream()
                        .anyMatch(entry -> entry.field().equalsIgnoreCase(name)));
    }

    /** Takes the keyboard, with all of its text selected. */
    public void startTyping() {
        if (box != null) {
            box.box().requestFocus();
            box.box().selectAll();
        }
    }
}
