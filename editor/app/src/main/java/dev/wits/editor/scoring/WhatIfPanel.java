package dev.wits.editor.scoring;

import dev.wits.editor.theme.Widgets;
import dev.wits.testkit.preview.PreviewInput;
import dev.wits.testkit.preview.PreviewReport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The inputs of a preview, what came of them, and whatever kept it from being whole. */
final class WhatIfPanel extends VBox {
    private final BiConsumer<PreviewInput, Object> suppose;
    private final Button reset;
    private final Label outcome = Widgets.paragraph("", "outcome");
    private final Label troubles = Widgets.paragraph("", "problem");
    private final VBox lines = Widgets.column("what-if-lines");
    private final Map<PreviewInput, InputRow> rows = new HashMap<>();

    WhatIfPanel(BiConsumer<PreviewInput, Object> suppose, Runnable forget) {
        this.suppose = suppose;
        reset = Widgets.styled(Widgets.iconButton(MaterialDesignR.RESTORE, "Reset what-if inputs", forget), "small");
        Label note = Widgets.label("only a preview", "hint");
        // Folded, it leaves a small window room for the fields under it.
        Button fold = Widgets.styled(
                Widgets.iconButton(
                        MaterialDesignU.UNFOLD_LESS_HORIZONTAL,
                        "Fold or unfold the inputs",
                        () -> Widgets.setShown(lines, !lines.isVisible())),
                "small");
        lines.visibleProperty()
                .addListener((property, before, open) -> fold.setGraphic(new FontIcon(
                        open ? MaterialDesignU.UNFOLD_LESS_HORIZONTAL : MaterialDesignU.UNFOLD_MORE_HORIZONTAL)));
        outcome.setId("outcome");
        Widgets.setState(troubles, "warning", true);
        getStyleClass().add("scoring-section");
        // The lines that change come last, so that a slider stays under the pointer.
        Node top = Widgets.row("what-if-line", Widgets.heading("What if"), note, Widgets.spacer(), reset, fold);
        getChildren().addAll(top, lines, outcome, troubles);
        Widgets.setShown(this, false);
    }

    void show(
            PreviewReport report, String obstacle, List<String> leftOut, Map<String, Object> supposed, String summary) {
        List<PreviewInput> inputs =
                report.inputs().stream().filter(input -> !input.ofFigure()).toList();
        rows.keySet().retainAll(inputs);
        List<InputRow> shown = new ArrayList<>();
        for (PreviewInput input : inputs) {
            InputRow row =
                    rows.computeIfAbsent(input, unused -> new InputRow(input, value -> suppose.accept(input, value)));
            row.show(input.valueIn(supposed));
            shown.add(row);
        }
        Widgets.arrange(lines, shown);
        reset.setDisable(supposed.isEmpty());
        Widgets.say(outcome, summary);
        String omitted =
                leftOut.isEmpty() ? "" : "Left out until its error is mended: " + String.join(", ", leftOut) + ".";
        Stream<String> faults = report.faults().stream().map(fault -> "With these inputs, " + fault + ".");
        Widgets.say(troubles, Widgets.join("\n", Stream.concat(Stream.of(obstacle, omitted), faults)));
        Widgets.setShown(this, !inputs.isEmpty() || outcome.isVisible() || troubles.isVisible());
    }
}
