package dev.wits.editor.theme;

import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A strip across the window that says something until it is dealt with. Unlike a dialog, it takes no keystrokes. */
public final class Banner extends HBox {
    private final Label text = Widgets.paragraph("", "notice");

    public Banner(String id, Icon icon) {
        text.setId(id);
        text.setGraphic(Widgets.icon(icon.equals(Icon.ERROR) ? new Icon(icon.symbol(), Tone.CANVAS) : icon));
        text.setGraphicTextGap(10);
        getStyleClass().add("banner");
        Widgets.setState(this, "error", icon.equals(Icon.ERROR));
        hide();
    }

    public static Button button(String label, Runnable action) {
        Button button = Widgets.styled(new Button(label), "small");
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** Makes the button that does nothing but hide it. */
    public Button dismissButton() {
        return Widgets.iconButton(MaterialDesignC.CLOSE, "Dismiss", this::hide);
    }

    public void show(String message, Button... buttons) {
        text.setText(message);
        getChildren().setAll(text, Widgets.spacer());
        getChildren().addAll(buttons);
        Widgets.setShown(this, true);
    }

    public void hide() {
        text.setText("");
        Widgets.setShown(this, false);
    }
}
