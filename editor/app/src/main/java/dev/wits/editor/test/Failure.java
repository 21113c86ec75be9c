package dev.wits.editor.test;

import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ValueEdits;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Why a step failed, written under it, with an offer to expect what happened instead. */
final class Failure extends HBox {
    private final Label why = Widgets.paragraph("", "why");
    private final Button accept = Widgets.unshrinkable(Widgets.styled(new Button("Expect that instead"), "small"));

    Failure() {
        getStyleClass().add("step-failure");
        accept.setId("expect-instead");
        getChildren().addAll(new FontIcon(MaterialDesignC.CLOSE_THICK), why, Widgets.spacer(), accept);
    }

    void show(Outcome outcome, boolean stale, Consumer<Edit> correct) {
        why.setText((stale ? "Failed here before the latest change. " : "Failed here. ") + outcome.why());
        Widgets.setState(this, "stale", stale);
        Map<String, String> instead = outcome.verdict().instead();
        Widgets.setShown(accept, !stale && !instead.isEmpty());
        accept.setOnAction(event -> instead.forEach((attribute, value) ->
                correct.accept(ValueEdits.setExpected(Address.of(outcome.culprit()), attribute, value))));
    }
}
