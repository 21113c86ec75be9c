package dev.wits.editor;

import dev.wits.editor.canvas.GraphCommands;
import dev.wits.editor.comment.CommentThreads;
import dev.wits.editor.form.Forms;
import dev.wits.editor.machine.Machines;
import dev.wits.editor.refactor.Refactorings;
import dev.wits.editor.scenario.ScenarioCommands;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.target.TargetFeature;
import dev.wits.editor.test.Tests;
import dev.wits.editor.tree.Trees;
import dev.wits.editor.utility.UtilityPage;
import dev.wits.workspace.form.CommentThread;
import java.util.List;
import javafx.beans.value.ObservableValue;

/** Everything that is installed in a window. The order is that of File › New and of the dock's tabs. */
final class InstalledFeatures {
    private InstalledFeatures() {}

    /** Returns the project's comment threads, which the timeline shows too. */
    static ObservableValue<List<CommentThread>> install(Workbench bench) {
        Refactorings.install(bench);
        GraphCommands.install(bench);
        Trees.install(bench);
        Machines.install(bench);
        UtilityPage.install(bench);
        Trees.installPlanners(bench);
        TargetFeature.install(bench);
        ScenarioCommands.install(bench);
        ObservableValue<List<CommentThread>> threads = CommentThreads.install(bench);
        Tests.install(bench);
        Forms.install(bench);
        return threads;
    }
}
