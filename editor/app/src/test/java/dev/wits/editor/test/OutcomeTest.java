package dev.wits.editor.test;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.form.FormSection;
import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.TestResult;
import dev.wits.testkit.TestRunner;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.test.StepPalette;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutcomeTest {
    private static Document file(String steps) {
        return Document.of("a", """
                <Wits>
                  <ActionType Name="Walk"/>
                  <Tree Name="Guard"><Variable Name="hp" Type="Int"/><Action Type="Walk"/></Tree>
                  <Machine Name="Sentry"><State Name="Calm"/><State Name="Cross"/></Machine>
                  <Utility Name="Combat"><Option Name="Hide" Weight="0.25"><Do><Wait Duration="9s"/></Do></Option><Option Name="Run" Weight="0"><Do><Wait Duration="9s"/></Do></Option></Utility>
                  <Test Name="other" Behavior="Guard"><Tick/></Test>
                  <Test Name="it" %s</Test>
                </Wits>""".formatted(steps));
    }

    private static Outcome run(Document file) {
        Project project = Project.check(List.of(file), Document.of("palette", "<Wits/>"));
        List<TestResult> verdicts = TestRunner.run(project, "it"::equals).toList();
        assertThat(verdicts).hasSize(1);
        return Outcome.of(verdicts.get(0), project);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Guard  | Trace='abort:Walk'      | Instead, Walk started, ticked and succeeded.
            Guard  | Status='Failure'        | Instead, the result was Success.
            Guard  | Sent='alarm'            | Instead, nothing was sent.
            Sentry | Trace='start:Walk'      | Instead, no action ran.
            Sentry | States='Cross'          | Instead, the state was Calm.
            Combat | Chosen='Run'            | Instead, Hide was chosen.
            Combat | Option='Hide' Score='1' | Instead, Hide scored 0.25.
            """)
    void aWrongExpectationTellsWhatHappenedAndExpectingThatPasses(String behavior, String expected, String why) {
        Document file = file("Behavior='" + behavior + "'><Comment/><Mock Type='*'/><Tick/><Expect " + expected + "/>");
        Outcome outcome = run(file);
        assertThat(outcome.why()).isEqualTo(why);
        assertThat(outcome.stepNumber()).isEqualTo(3);

        Map.Entry<String, String> actual =
                outcome.verdict().instead().entrySet().iterator().next();
        Document corrected = ValueEdits.setExpected(Address.of(outcome.culprit()), actual.getKey(), actual.getValue())
                .change()
                .apply(file)
                .document();

        assertThat(run(corrected).passed()).isTrue();
        assertThat(outcome.isStale(List.of(corrected))).isTrue();
        assertThat(outcome.isStale(List.of(Document.of("a", file.text())))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <Tick/>                    | Step 1: Walk has no mock; add a Mock step before this.
            <Expect Status='Running'/> | Step 1: Expected Status Running, but there has been no tick; add a Tick step first.
            <Expect That='hp > 1'/>    | Step 1: Expected hp > 1, but it was false: hp was 0.
            """)
    void otherFailuresAreToldWithoutXml(String steps, String explanation) {
        assertThat(run(file("Behavior='Guard'>" + steps)).explanation()).isEqualTo(explanation);
    }

    @Test
    void theFailingStepIsStillFoundOnceItHasMoved() {
        Outcome outcome = run(file("Behavior='Guard'><Expect That='hp == 0'/><Expect That='hp == 1'/>"));
        Element reordered = run(file("Behavior='Guard'><Expect That='hp == 1'/><Expect That='hp == 0'/>"))
                .test();

        assertThat(outcome.movedStepIn(reordered)).contains(reordered.children().get(0));
    }

    @Test
    void anEndlessTestStopsWhenItsThreadIsInterrupted() {
        Document endless = file("Behavior='Sentry'><Tick Count='2000000000'/>");
        Thread.currentThread().interrupt();
        try {
            assertThat(run(endless).why()).isEqualTo("The test was stopped.");
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void thePaletteHasEveryStepAndEveryKindOfExpectation() {
        assertThat(StepPalette.ENTRIES.stream().map(PaletteEntry::type))
                .containsAll(FormSection.allOf(Definitions.TEST).stream()
                        .map(FormSection::part)
                        .toList());
        assertThat(Stream.concat(
                        Stream.of("Score"),
                        StepPalette.ENTRIES.stream().flatMap(entry -> entry.template().attributes().keySet().stream())))
                .containsAll(TestSteps.EXPECT.attributes().stream()
                        .map(AttributeType::name)
                        .toList());
    }
}
