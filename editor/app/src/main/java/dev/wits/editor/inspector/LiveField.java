package dev.wits.editor.inspector;

import dev.wits.diagram.Words;
import dev.wits.editor.session.Session;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.AttributeType.Form;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.Field;
import javafx.geometry.Pos;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A text field for one attribute, with a menu of likely values where there are any. It accepts whatever is typed. */
final class LiveField extends StackPane {
    private final TextField box = new TextField();
    private final MenuButton chooser =
            Widgets.styled(new MenuButton("", new FontIcon(MaterialDesignC.CHEVRON_DOWN)), "chooser");
    private final Session session;
    private final Address element;
    private final Typing typing;
    private Field field;

    LiveField(Session session, Address element, Field field) {
        this.session = session;
        this.element = element;
        this.field = field;
        typing = new Typing(box, session, text -> this.field.set(element, text));
        box.setAccessibleText(Words.of(field.name()));
        box.setMinWidth(0);
        chooser.setFocusTraversable(false);

        getChildren().addAll(box, chooser);
        setAlignment(chooser, Pos.CENTER_RIGHT);
        if (field.type().form() != Form.TEXT
                && field.type().form() != Form.REFERENCE
                && field.type().form() != Form.WORD) {
            box.getStyleClass().add("code");
        }
    }

    TextField box() {
        return box;
    }

    void show(Field latest, boolean invalid) {
        if (chooser.getItems().isEmpty() || !latest.choices().equals(field.choices())) {
            chooser.getItems()
                    .setAll(latest.choices().stream().map(this::choice).toList());
        }
        field = latest;
        typing.show(latest.value());
        box.setPromptText(latest.type().required() ? "required" : latest.type().defaultText());
        chooser.setVisible(!latest.choices().isEmpty());
        Widgets.setState(box, "choices", !latest.choices().isEmpty());
        Widgets.setState(
                box,
                "invalid",
                invalid || (latest.type().required() && latest.value().isEmpty()));
    }

    private MenuItem choice(String value) {
        MenuItem item = new MenuItem(value);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> session.apply(field.set(element, value)));
        return item;
    }
}
