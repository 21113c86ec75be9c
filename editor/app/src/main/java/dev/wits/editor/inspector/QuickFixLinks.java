package dev.wits.editor.inspector;

import dev.wits.editor.session.EditorSession;
import dev.wits.editor.theme.Widgets;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.QuickFix;
import dev.wits.workspace.machine.StateFixes;
import dev.wits.workspace.scenario.MarkerFixes;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;

/** The ways from a problem to its cure: the field at fault, and the fixes that take one click. */
public final class QuickFixLinks {
    private QuickFixLinks() {}

    /** Makes a button for each fix of one of the latest check's problems. */
    public static List<Node> buttonsFor(Diagnosis.Entry problem, EditorSession session) {
        List<Node> buttons = new ArrayList<>();
        for (QuickFix fix : fixesFor(problem, session.diagnosis(), session)) {
            Button button = Widgets.button("fix", fix.label(), () -> apply(fix.label(), problem, session), "fix");
            button.setFocusTraversable(false);

            buttons.add(button);
        }
        return buttons;
    }

    /** The button may be older than the documents, so its fix is worked out again once the check has caught up. */
    private static void apply(String label, Diagnosis.Entry problem, EditorSession session) {
        session.whenChecked(latest -> latest.at(problem.element(), problem.field()).stream()
                .filter(same -> same.finding().cause().equals(problem.finding().cause()))
                .flatMap(same -> fixesFor(same, latest, session).stream())
                .filter(fix -> fix.label().equals(label))
                .findFirst()
                .ifPresent(fix -> session.applyKeepingSelection(fix.edit())));
    }

    /** Puts the caret in the field that a problem is about, if a panel of the scene shows it. */
    public static void pointAt(Diagnosis.Entry problem, Scene scene) {
        // The insides of a panel that has only just been made cannot be found until it has been styled.
        scene.getRoot().applyCss();
        FieldControl.find(scene.getRoot(), problem.element(), problem.field())
                .ifPresent(control -> control.pointAt(problem));
    }

    private static List<QuickFix> fixesFor(Diagnosis.Entry problem, Diagnosis diagnosis, EditorSession session) {
        List<QuickFix> fixes = new ArrayList<>(QuickFix.allFor(problem, diagnosis));
        fixes.addAll(MarkerFixes.allFor(problem, diagnosis, session.workspace()));
        fixes.addAll(StateFixes.allFor(problem, diagnosis));
        return fixes;
    }
}
