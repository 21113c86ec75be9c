package dev.wits.editor.form;

import dev.wits.diagram.Words;
import dev.wits.editor.session.Dialogs;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** Asks which kind of thing the game provides. */
final class DeclarationDialog {
    static final List<ElementType> KINDS = List.of(
            Definitions.ACTION_TYPE,
            Definitions.CONDITION_TYPE,
            Definitions.CONTROL_TYPE,
            Definitions.CONSIDERATION_TYPE,
            Definitions.FILTER_TYPE,
            Definitions.TARGET_TYPE,
            Definitions.PROPERTY_TYPE,
            Definitions.FUNCTION_TYPE);

    private DeclarationDialog() {}

    static String nounOf(ElementType kind) {
        return Words.of(kind.name()).toLowerCase(Locale.ROOT);
    }

    static Optional<ElementType> ask(Workbench bench) {
        ToggleGroup choice = new ToggleGroup();
        GridPane grid = new GridPane(18, 12);
        for (ElementType kind : KINDS) {
            RadioButton button = new RadioButton(kind.name().replace("Type", ""));
            button.setId("kind-" + kind.name());
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setToggleGroup(choice);
            grid.addRow(grid.getRowCount(), button, Widgets.paragraph(kind.help(), "hint"));
        }
        choice.selectToggle(choice.getToggles().get(0));
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(bench.dock().getScene().getWindow());
        dialog.setTitle("Wits");
        dialog.setHeaderText("What does the game provide?");
        dialog.getDialogPane().setContent(grid);
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
        Dialogs.keepInEnglish(dialog);
        return dialog.showAndWait()
                .filter(ButtonType.OK::equals)
                .map(unused -> KINDS.get(choice.getToggles().indexOf(choice.getSelectedToggle())));
    }
}
