package dev.wits.editor.test;

import dev.wits.diagram.form.StepWording;
import dev.wits.editor.form.Band;
import dev.wits.editor.form.SettingsBlock;
import dev.wits.editor.session.EditorSession;
import dev.wits.editor.session.Workbench;
import dev.wits.editor.theme.SentenceView;
import dev.wits.editor.theme.Widgets;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;

/** What a test runs, in one sentence that unfolds into its settings. A problem among them unfolds it too. */
final class TestSetupBlock extends Band {
    private final EditorSession session;
    private final SentenceView sentence = Widgets.stretched(new SentenceView("sentence"));
    private final SettingsBlock settingsBlock;
    private final ToggleButton unfold = Widgets.styled(new ToggleButton("Change"), "flat", "unfold");
    private final VBox fold;

    TestSetupBlock(Workbench bench) {
        session = bench.session();
        settingsBlock = new SettingsBlock(bench, field -> true);
        unfold.setId("change-setup");
        unfold.textProperty().bind(unfold.selectedProperty().map(open -> open ? "Done" : "Change"));
        fold = new VBox(settingsBlock.node());
        unfold.selectedProperty().subscribe(open -> Widgets.setShown(fold, open));
        getChildren().addAll(Widgets.row("setup-line", sentence, unfold), fold);
    }

    @Override
    public void show(Element test) {
        sentence.show(StepWording.setupOf(test));
        settingsBlock.show(test);
        if (session.diagnosis().at(Address.of(test)).stream()
                .anyMatch(problem -> !problem.field().equals("Name"))) {
            unfold.setSelected(true);
        }
    }
}
