package dev.wits.editor.test;

import dev.wits.editor.theme.Widgets;
import java.util.Optional;
import javafx.scene.control.Label;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** PASS or FAIL, in a word and a symbol as well as a colour. */
final class Badge extends Label {
    Badge() {
        getStyleClass().add("verdict-badge");
    }

    void show(Optional<Outcome> outcome, boolean stale) {
        boolean passed = outcome.filter(Outcome::passed).isPresent();
        boolean failed = outcome.isPresent() && !passed;
        setText(passed ? "PASS" : failed ? "FAIL" : "not run");
        setGraphic(
                outcome.isEmpty()
                        ? null
                        : new FontIcon(passed ? MaterialDesignC.CHECK_BOLD : MaterialDesignC.CLOSE_THICK));
        Widgets.setState(this, "passed", passed);
        Widgets.setState(this, "failed", failed);
        Widgets.setState(this, "stale", stale);
    }
}
