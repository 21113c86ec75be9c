package dev.wits.editor.debug.breakpoints;

import dev.wits.editor.code.Autocomplete;
import dev.wits.editor.code.GrowingBox;
import dev.wits.editor.code.TextBox;
import dev.wits.editor.theme.ValidationMarks;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.value.BadValue;
import dev.wits.workspace.code.Completer;
import dev.wits.workspace.code.FieldSyntax;
import dev.wits.workspace.code.Underline;
import dev.wits.workspace.form.ProblemWording;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One typed term of a breakpoint: its label, a box that completes, and what is wrong with the text. */
final class BreakpointOptionRow extends VBox {
    final TextBox box;
    private final Autocomplete autocomplete;
    private final Label problem = Widgets.paragraph("", "problem");

    BreakpointOptionRow(String label, String id, String prompt, TextBox box, Supplier<Completer> completer) {
        this.box = box;
        autocomplete = new Autocomplete(box, completer);
        box.node().setId(id);
        box.setPrompt(prompt);
        problem.setId(id + "-problem");
        StackPane holder = Widgets.styled(new StackPane(box.node()), "field-control");
        holder.setMinWidth(0);
        getStyleClass().add("field-row");
        getChildren().addAll(line(label, holder), problem);
        complain("");
    }

    /** Puts a control after a label that lines up with those of the inspector's fields. */
    static HBox line(String label, Region control) {
        return Widgets.row(
                "line", Widgets.styled(Widgets.paragraph(label, "muted"), "field-label"), Widgets.stretched(control));
    }

    /** Shows a text, unless that would only undo a space that has just been typed. */
    void show(String text) {
        if (!box.text().strip().equals(text)) {
            autocomplete.close();
            box.show(text);
        }
    }

    void complain(String message) {
        Widgets.say(problem, message);
        ValidationMarks.setInvalid(box.node(), !message.isEmpty());
    }

    /** Shows what is wrong with its expression, and underlines where. */
    void complain(Optional<BadValue> flaw, FieldSyntax dialect) {
        complain(flaw.map(wrong -> ProblemWording.sentence(wrong.problem())).orElse(""));
        if (box instanceof GrowingBox code) {
            code.underline(flaw.map(wrong -> Underline.errorAt(wrong.index(), box.text(), dialect)).stream()
                    .toList());
        }
    }
}
