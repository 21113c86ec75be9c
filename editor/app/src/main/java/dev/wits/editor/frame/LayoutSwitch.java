package dev.wits.editor.frame;

import dev.wits.editor.session.Layout;
import dev.wits.editor.session.Layouts;
import dev.wits.editor.theme.Widgets;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** The top bar's buttons for the layouts, of which the current one is lit. */
public final class LayoutSwitch extends HBox {
    public LayoutSwitch(Layouts layouts) {
        getStyleClass().add("layout-switch");
        setMaxHeight(USE_PREF_SIZE);
        for (Layout layout : Layout.values()) {
            Button button = Widgets.button(
                    "layout-" + layout.name().toLowerCase(Locale.ROOT), layout.title(), () -> layouts.switchTo(layout));
            button.setFocusTraversable(false);
            layouts.watch(() -> Widgets.setState(button, "open", layouts.current() == layout));
            getChildren().add(button);
        }
    }
}
