package dev.wits.editor.test;

import dev.wits.diagram.form.StepWording;
import dev.wits.diagram.paint.Icon;
import dev.wits.diagram.paint.Tone;
import dev.wits.editor.form.FormBlock;
import dev.wits.editor.form.RowContent;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.SentenceView;
import dev.wits.editor.theme.Widgets;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Edit;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One step: its number, its sentence, and how it fared in the last run. */
final class StepRow implements RowContent {
    private final TestRuns runs;
    private final Label number = Widgets.label("", "step-number");
    private final SentenceView sentence = Widgets.stretched(new SentenceView("sentence"));
    private final StackPane mark = Widgets.styled(new StackPane(), "step-mark");
    private final Failure failure = new Failure();
    private final Label comment = Widgets.paragraph("", "step-comment");
    private final Consumer<Edit> correct;
    private final HBox line;
    private final VBox below = Widgets.column("step-below", comment, failure);
    private final StepFields fields;

    StepRow(Workbench bench, TestRuns runs, Element step, Consumer<Edit> correct) {
        this.runs = runs;
        this.correct = correct;
        fields = new StepFields(bench, step);
        line = Widgets.row("step-line", number, Widgets.icon(Icon.of(step)), sentence, mark);
    }

    @Override
    public Node node() {
        return line;
    }

    @Override
    public Optional<Node> body() {
        return Optional.of(below);
    }

    @Override
    public Optional<FormBlock> details() {
        return fields.isEmpty() ? Optional.empty() : Optional.of(fields);
    }

    @Override
    public boolean isEditedInDetails() {
        return true;
    }

    @Override
    public void startTyping() {
        fields.startTyping();
    }

    @Override
    public void show(Element step) {
        Element test = step.parent().orElseThrow();
        int position = TestPage.stepsOf(test).indexOf(step) + 1;
        number.setText(String.valueOf(position));
        sentence.show(StepWording.of(step));
        Outcome outcome = runs.outcomeOf(test).orElse(null);
        boolean stale = outcome != null && runs.isStale(outcome);
        boolean failed = runs.culpritOf(test).filter(step::equals).isPresent();
        boolean held = outcome != null
                && !stale
                && step.is(TestSteps.EXPECT, TestSteps.EXPECT_DECISION)
                && (outcome.passed() || position < outcome.stepNumber());
        mark.getChildren()
                .setAll(held ? List.of(Widgets.icon(new Icon(MaterialDesignC.CHECK_BOLD, Tone.SUCCESS))) : List.of());
        if (failed && outcome != null) {
            failure.show(outcome, stale, correct);
        }
        Widgets.say(
                comment,
                step.child(Parts.COMMENT)
                        .map(first -> first.text().replaceAll("\\s+", " "))
                        .orElse(""));
        Widgets.setShown(failure, failed);
        Widgets.setShown(below, failed || comment.isVisible());
    }
}
