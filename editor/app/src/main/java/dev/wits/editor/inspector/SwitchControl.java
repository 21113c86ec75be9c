package dev.wits.editor.inspector;

import dev.wits.editor.session.EditorSession;
import dev.wits.workspace.form.FormField;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;

/** A check box for a field that is on or off. Its default is left out of the file. */
final class SwitchControl extends FieldControl {
    private final CheckBox box = new CheckBox();

    SwitchControl(EditorSession session) {
        super(session, Variety.SWITCH);
        box.setOnAction(event -> {
            FormField field = shown().field();
            String value = String.valueOf(box.isSelected());
            write(value.equals(field.type().defaultText()) ? "" : value, false);
        });
        getChildren().add(box);
    }

    @Override
    Node input() {
        return box;
    }

    @Override
    void update(boolean isAnother) {
        FormField field = shown().field();
        box.setIndeterminate(shown().shared().isMixed());
        box.setSelected(Boolean.parseBoolean(
                field.value().isEmpty()
                        ? field.type().defaultText()
                        : field.value().strip()));
    }
}
