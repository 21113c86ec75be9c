package dev.wits.editor.form;

import dev.wits.diagram.DisplayText;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;

/** Asks which kind of thing the game provides. */
final class DeclarationDialog {
    static final List<ElementType> KINDS = Definitions.WITS.parts().stream()
            .filter(type -> type.has(Trait.GAME_CODE))
            .toList();

    private DeclarationDialog() {}

    static String nounOf(ElementType kind) {
        return DisplayText.of(kind.name()).toLowerCase(Locale.ROOT);
    }

    static Optional<ElementType> ask(Workbench bench) {
        ToggleGroup choice = new ToggleGroup();
        GridPane grid = new GridPane(18, 12);
        for (ElementType kind : KINDS) {
            RadioButton button =
                    Widgets.unshrinkable(new RadioButton(kind.name().replace("Type", "")));
            button.setId("kind-" + kind.name());
            button.setToggleGroup(choice);
            grid.addRow(grid.getRowCount(), button, Widgets.paragraph(kind.help(), "hint"));
        }
        choice.selectToggle(choice.getToggles().get(0));
        return bench.dialogs().confirm("What does the game provide?", grid)
                ? Optional.of(KINDS.get(choice.getToggles().indexOf(choice.getSelectedToggle())))
                : Optional.empty();
    }
}
