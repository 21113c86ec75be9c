package dev.wits.editor.test;

import dev.wits.editor.session.Navigator;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Element;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The band over a test, which stays in view: its Run button, and how it last went or why it could not run. */
final class RunBar extends HBox {
    private final Navigator navigator;
    private final TestRuns runs;
    private final Badge badge = new Badge();
    private final Label text = Widgets.paragraph("", "verdict-text");
    private final Hyperlink go = Widgets.unshrinkable(new Hyperlink("Go there"));

    RunBar(Navigator navigator, TestRuns runs, Runnable run) {
        this.navigator = navigator;
        this.runs = runs;
        Button button = Widgets.button("run-test", "Run", run, "run-test");
        button.setGraphic(new FontIcon(MaterialDesignP.PLAY));
        button.setFocusTraversable(false);
        getStyleClass().add("test-run-bar");
        getChildren().addAll(button, badge, text, go);
    }

    void show(Element test) {
        Optional<Outcome> outcome =
                runs.outcomeOf(test).filter(unused -> runs.refusal().isEmpty());
        boolean stale = outcome.filter(runs::isStale).isPresent();
        badge.show(outcome, stale);
        Widgets.setShown(badge, outcome.isPresent());
        text.setText(outcome.map(found -> stale ? "Out of date: the project has changed since." : describe(found))
                .orElseGet(this::withoutOutcome));
        Widgets.setState(text, "refused", !runs.refusal().isEmpty());
        Optional<Element> culprit = outcome.flatMap(unused -> runs.culpritOf(test));
        Widgets.setShown(go, culprit.isPresent() && !stale);
        go.setOnAction(event -> culprit.ifPresent(navigator::reveal));
    }

    private static String describe(Outcome outcome) {
        if (!outcome.passed()) {
            return outcome.stepNumber() == 0 ? outcome.why() : "It stopped at step " + outcome.stepNumber() + ".";
        }
        return outcome.test().children().stream()
                        .noneMatch(step -> step.is(TestSteps.EXPECT, TestSteps.EXPECT_DECISION))
                ? "It ran to the end, but expects nothing yet. Add a step from under Check."
                : "All that it expects is so.";
    }

    private String withoutOutcome() {
        if (!runs.refusal().isEmpty()) {
            return runs.refusal();
        }
        return runs.isRunning() ? "Running…" : "Not run yet. There is no need to save first.";
    }
}
