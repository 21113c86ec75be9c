package dev.wits.editor.test;

import dev.wits.editor.form.Block;
import dev.wits.editor.session.Navigator;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.catalogue.Steps;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** How the test on a page last went, or why it could not run. */
final class VerdictBanner implements Block {
    private final TestRuns runs;
    private final Badge badge = new Badge();
    private final Label text = Widgets.paragraph("", "verdict-text");
    private final Hyperlink go = new Hyperlink("Go there");
    private final HBox root = Widgets.styled(new HBox(badge, text, go), "form-card", "verdict");
    private final Navigator navigator;

    VerdictBanner(Navigator navigator, TestRuns runs) {
        this.navigator = navigator;
        this.runs = runs;
        go.setMinWidth(Region.USE_PREF_SIZE);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void show(Element test) {
        Optional<Outcome> outcome =
                runs.outcomeOf(test).filter(unused -> runs.refusal().isEmpty());
        boolean stale = outcome.filter(runs::isStale).isPresent();
        badge.show(outcome, stale);
        text.setText(outcome.map(found -> describe(found) + (stale ? " The project has changed since." : ""))
                .orElseGet(this::withoutOutcome));
        Optional<Element> culprit = outcome.flatMap(unused -> runs.culpritOf(test));
        Widgets.setShown(go, culprit.isPresent());
        go.setOnAction(event -> culprit.map(Address::of).ifPresent(navigator::reveal));
    }

    private static String describe(Outcome outcome) {
        if (!outcome.passed()) {
            return outcome.stepNumber() == 0 ? outcome.why() + "." : "It stopped at step " + outcome.stepNumber() + ".";
        }
        return outcome.test().children(Steps.EXPECT.name()).isEmpty()
                ? "It ran to the end, but expects nothing yet. Add a step from under Check."
                : "All that it expects is so.";
    }

    private String withoutOutcome() {
        if (!runs.refusal().isEmpty()) {
            return runs.refusal();
        }
        return runs.isRunning() ? "Running…" : "Press Run to try it. There is no need to save first.";
    }
}
