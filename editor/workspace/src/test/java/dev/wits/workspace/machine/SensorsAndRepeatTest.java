package dev.wits.workspace.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.program.catalogue.MachineParts;
import dev.wits.program.catalogue.Parts;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.TextEdits;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.Diagnosis;
import dev.wits.workspace.form.FormField;
import dev.wits.workspace.form.QuickFix;
import dev.wits.workspace.merge.Merge;
import dev.wits.workspace.refactor.Bench;
import dev.wits.workspace.refactor.ClipboardWriter;
import dev.wits.workspace.refactor.Inlining;
import dev.wits.workspace.refactor.Pastes;
import dev.wits.workspace.refactor.Renames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SensorsAndRepeatTest {
    private static final String FILE = """
            <Wits>
              <Machine Name="M">
                <State Name="Dig">
                  <Do Repeat="true"><Run Behavior="Watch"/></Do>
                  <Transition Id="plain" After="1s" To="Rest"/>
                  <Transition Id="off" On="Failure" Disabled="true" To="Rest"/>
                </State>
                <State Name="Rest">
                  <Do Repeat="true"><Wait Duration="1s"/></Do>
                  <Transition Id="on" On="Failure" To="Dig"/>
                </State>
                <State Name="Idle"><Do><Log Message="once"/></Do></State>
                <State Name="New"/>
              </Machine>
              <Tree Name="Watch">
                <Variable Name="looks" Type="Int"/>
                <Sensors><Set Variable="looks" Value="looks + 1"/></Sensors>
                <Chance/>
              </Tree>
              <Utility Name="U"><Option Name="O"><Do ><Chance/></Do></Option></Utility>
            </Wits>
            """;

    private Bench bench;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        bench = new Bench(folder, FILE);
    }

    private Address at(String start) {
        return Address.of(bench.at(start));
    }

    private String text() {
        return bench.workspace.documents().get(0).text();
    }

    private void paste(String copied, String selected) {
        new Pastes(bench.workspace, bench.project().declarations())
                .paste(ClipboardWriter.copy(List.of(bench.at(copied))), at(selected));
    }

    private Diagnosis diagnosis() {
        return Diagnosis.of(bench.workspace.documents(), Document.of("palette", "<Wits/>"));
    }

    @Test
    void everyWayToGiveAStateAnOnTransitionTurnsRepeatOffInTheSameStep() {
        List<Runnable> gestures = List.of(
                () -> bench.workspace.type(this, ValueEdits.set(at("<Transition Id=\"plain"), "On", "Success")),
                () -> bench.workspace.apply(ValueEdits.set(at("<Transition Id=\"off"), "Disabled", "")),
                () -> bench.workspace.apply(TransitionEdits.moveTo(at("<Transition Id=\"on"), at("<State Name=\"Dig"))),
                () -> paste("<Transition Id=\"on", "<State Name=\"Dig"));

        for (Runnable gesture : gestures) {
            gesture.run();
            assertThat(text()).contains("<Do><Run", "<Do Repeat=\"true\"><Wait");
            bench.workspace.undo();
            assertThat(text()).isEqualTo(FILE);
        }
    }

    @Test
    void repeatStaysBesideAnOnTransitionThatWasThereOrIsTypedAsText() {
        bench.workspace.apply(ValueEdits.set(at("<Transition Id=\"on"), "On", "Success"));
        bench.workspace.apply(TextEdits.retype("a.wits.xml", text().replace("After=\"1s\"", "On=\"Success\"")));

        assertThat(text()).contains("<Do Repeat=\"true\"><Run", "<Do Repeat=\"true\"><Wait");
    }

    @Test
    void aStatesFirstWorkRepeatsUnlessItHasAnOnTransition() {
        List<Runnable> gestures = List.of(
                () -> bench.workspace.apply(StateEdits.run(at("<State Name=\"New"), "Watch")),
                () -> bench.workspace.apply(StateEdits.withPart(at("<State Name=\"New"), MachineParts.DO)),
                () -> paste("<Chance", "<State Name=\"New"));
        for (Runnable gesture : gestures) {
            gesture.run();
            assertThat(text()).containsPattern("\"New\">\\s*<Do Repeat=\"true\"");
            bench.workspace.undo();
        }

        paste("<Transition Id=\"on", "<State Name=\"New");
        gestures.get(0).run();
        assertThat(text()).containsPattern("\"New\">\\s*<Do>");
    }

    @Test
    void eitherQuickFixMendsAStateThatWouldSitIdle() {
        Diagnosis diagnosis = diagnosis();
        List<QuickFix> fixes = QuickFix.allFor(diagnosis.entries().get(0), diagnosis);

        assertThat(fixes).extracting(QuickFix::label).containsExactly("Repeat it", "Once is meant");
        for (Edit fix : fixes.stream().map(QuickFix::edit).toList()) {
            bench.workspace.apply(fix);
            assertThat(bench.project().problems()).isEmpty();
            bench.workspace.undo();
        }
    }

    @Test
    void onlyAStatesWorkOffersRepeat() {
        assertThat(FormField.allOf(bench.at("<Do><Log"), diagnosis()))
                .extracting(FormField::name)
                .containsExactly("Repeat");
        assertThat(FormField.allOf(bench.at("<Do >"), diagnosis())).isEmpty();
    }

    @Test
    void sensorsAreRenamedInAndPastedButNotInlinedAway() {
        new Renames(bench.project()).rename(bench.workspace, at("<Variable"), "glances");
        paste("<Sensors", "<State Name=\"New");

        assertThat(bench.at("<State Name=\"New")
                        .child(Parts.SENSORS)
                        .orElseThrow()
                        .xml())
                .contains("Variable=\"glances\" Value=\"glances + 1\"");
        assertThatThrownBy(() -> bench.workspace.apply(
                        Inlining.of(at("<Run"), bench.project().declarations())))
                .hasMessageContaining("Watch has sensors");
    }

    @Test
    void sensorsThatBothSidesAddAreMergedIntoOne() {
        String sensing = "<State Name=\"New\"><Sensors><Log Message=\"%s\"/></Sensors></State>";
        Merge merge = Merge.of(
                Document.of("a", FILE),
                Document.of("a", FILE.replace("<State Name=\"New\"/>", sensing.formatted("ours"))),
                Document.of("a", FILE.replace("<State Name=\"New\"/>", sensing.formatted("theirs"))));

        assertThat(merge.result()
                        .text()
                        .lines()
                        .filter(line -> line.contains("\"New\""))
                        .findFirst()
                        .orElseThrow())
                .containsOnlyOnce("<Sensors>");
        assertThat(merge.result().text()).contains("ours", "theirs");
    }
}
