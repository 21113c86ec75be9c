package dev.wits.editor.scenario;

import dev.wits.diagram.DisplayText;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.scenario.MapToken;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.workspace.form.PaletteEntry;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The line under a level: what to do next, what cannot stand where it is, and where the pointer is. */
final class HintLine extends HBox {
    private final ScenarioPage page;
    private final Label hint = Widgets.label("", "hint");
    private final Hyperlink misplaced = new Hyperlink("", Widgets.icon(Icon.ERROR));
    private final Label position = Widgets.label("", "hint", "position");

    HintLine(ScenarioPage page, Workbench bench) {
        this.page = page;
        misplaced.setId("misplaced");
        misplaced.setFocusTraversable(false);
        misplaced.setOnAction(event -> page.diagram().misplaced().stream()
                .findFirst()
                .ifPresent(token -> bench.revealLatest(token.element())));
        getStyleClass().add("hint-line");
        getChildren().addAll(hint, Widgets.spacer(), misplaced, position);
    }

    void show() {
        hint.setText(nextStep());
        List<MapToken> tokens = page.diagram().misplaced();
        Widgets.setShown(misplaced, !tokens.isEmpty());
        if (!tokens.isEmpty()) {
            misplaced.setText(tokens.get(0).title() + " is " + tokens.get(0).objection()
                    + (tokens.size() > 1 ? ", and " + (tokens.size() - 1) + " more" : ""));
        }
        position.setText(page.hand
                .pointer()
                .map(cell -> page.placeOf(cell).attributes().entrySet().stream()
                        .map(axis -> axis.getKey() + " " + axis.getValue())
                        .collect(Collectors.joining("  ")))
                .orElse(""));
    }

    private String nextStep() {
        ActiveTool hand = page.hand;
        PaletteEntry entry = hand.entry().orElse(null);
        if (entry != null) {
            return entry.type().equals(TestSteps.MARKER)
                    ? "Click to place each marker in turn. Escape ends the route."
                    : "Click where " + DisplayText.of(entry.name()) + " stands. Escape cancels.";
        }
        if (hand.tool() == Tool.SELECT && page.selected(TestSteps.REGION).isPresent()) {
            return "Drag its name to move it, or a dot to add a corner. A corner dropped on the next one goes.";
        }
        return hand.tool() == Tool.SELECT && page.diagram().tokens().isEmpty()
                ? "Nobody is here yet. Drag someone in from the palette."
                : hand.tool().hint;
    }
}
