package dev.wits.editor.test;

import dev.wits.diagram.form.FormSection;
import dev.wits.editor.form.FormBlock;
import dev.wits.editor.form.FormHeader;
import dev.wits.editor.form.FormPage;
import dev.wits.editor.form.PartList;
import dev.wits.editor.form.TitledBlock;
import dev.wits.editor.form.UnknownContentBlock;
import dev.wits.editor.session.Workbench;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.InsertionPoint;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.test.StepPalette;
import java.util.List;

/** A test as numbered steps in plain words. */
final class TestPage extends FormPage {
    private static final List<ElementType> STEPS =
            FormSection.allOf(Definitions.TEST).stream().map(FormSection::part).toList();

    private final TestRuns runs;
    private final RunBar bar;
    private boolean awaitingOutcome;

    TestPage(Element test, Workbench bench, TestRuns runs) {
        super(test, bench);
        this.runs = runs;
        bar = new RunBar(bench.navigator(), runs, this::run);
        node().setTop(bar);
    }

    /** Returns the steps of a test, in order. */
    static List<Element> stepsOf(Element test) {
        return test.children().stream()
                .filter(child -> STEPS.stream().anyMatch(child::is))
                .toList();
    }

    @Override
    public void refresh() {
        super.refresh();
        bar.show(element());
    }

    @Override
    protected List<FormBlock> blocks() {

        PartList steps = new PartList(bench, element(), STEPS, step -> new StepRow(bench, runs, step, this::correct))
                .withButton("step", test -> palette());
        return List.of(
                new FormHeader(bench, element()),
                new TitledBlock("Setup", "", new TestSetupBlock(bench)),
                new TitledBlock("Steps", "They run in order, up to the first wrong expectation.", steps),
                new UnknownContentBlock(bench, element()).titled());
    }

    private void correct(Edit edit) {
        focus();
        session.apply(edit).ifPresent(unused -> run());
    }

    void run() {
        session.whenChecked(unused -> {
            runs.run(element()::equals);
            awaitingOutcome = runs.isRunning();
        });
    }

    /** Shows the latest results, and turns to the failing step if it was this page that ran the test. */
    void showResults() {
        refresh();
        if (awaitingOutcome && !runs.isRunning()) {
            awaitingOutcome = false;
            runs.culpritOf(element())
                    .map(Address::of)
                    .filter(subject()::contains)
                    .ifPresent(bench.navigator()::reveal);
        }
    }

    @Override
    public List<PaletteEntry> palette() {
        return StepPalette.ENTRIES;
    }

    @Override
    protected InsertionPoint placeFor(PaletteEntry entry) {
        List<Element> selected = selection();
        return selected.isEmpty()
                ? InsertionPoint.inside(subject())
                : InsertionPoint.after(selected.get(selected.size() - 1));
    }
}
