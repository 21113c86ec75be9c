package dev.wits.workspace.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.GraphLayout;
import dev.wits.schema.xml.Attribute;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.LayoutEdits;
import dev.wits.workspace.edit.ValueEdits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PastesTest {
    private static final String TREES = """
            <Wits xmlns:x="urn:other">
              <Tree Name="Guard">
                <Random Id="top">
                  <!-- rests -->
                  <Sequence Id="rest" Weight="2" x:colour="red">
                    <Wait Id="nap" Duration="1s"/>
                    <Comment>one
              two</Comment>
                  </Sequence>
                  <Run Behavior="Patrol"/>
                </Random>
              </Tree>
              <Tree Name="Patrol">
                <Wait Id="stroll" Duration="2s"/>
              </Tree>
              <Layout>
                <Graph Of="Guard">
                  <Frame Name="Idle" Around="rest, nap"/>
                </Graph>
              </Layout>
            </Wits>
            """;
    private static final String OTHERS = """
            <Wits>
              <Machine Name="M">
                <State Name="A"><State Name="Inner"/><Transition To="B"/><Transition Event="done.state.A" To="C"/></State>
                <State Name="B"><Transition When="inState('Inner')" To="A"/></State>
                <State Name="C"/>
              </Machine>
              <Utility Name="U">
                <Option Name="Far post"><Consideration Type="Random"/><Do><Log Message="a"/></Do></Option>
                <Option Name="Bare"><Do><Log Message="b"/></Do></Option>
              </Utility>
              <Target Name="Any" Type="EntityPicker"/>
              <Target Name="Seen" Type="EntityPicker"><Filters><Filter Type="Visible"/></Filters></Target>
              <Scenario Name="S"><Entity Name="a" X="2"/></Scenario>
              <Test Name="t" Behavior="M"><Tick/><Send Event="e"/><Tick Count="2"/></Test>
            </Wits>""";

    @TempDir
    Path folder;

    private Bench bench;

    @BeforeEach
    void open() throws IOException {
        bench = new Bench(folder, TREES, OTHERS);
    }

    private Pastes pastes() {
        return new Pastes(bench.workspace, bench.project().declarations());
    }

    private List<Element> paste(String selected, String... copied) {
        String text = ClipboardWriter.copy(Stream.of(copied).map(bench::at).toList());
        return found(pastes().paste(text, Address.of(bench.at(selected))));
    }

    private List<Element> duplicate(String... selected) {
        return found(pastes().duplicate(Stream.of(selected).map(bench::at).toList()));
    }

    private List<Element> found(List<Address> addresses) {
        assertThat(bench.errors()).isEmpty();
        return addresses.stream()
                .map(address -> bench.workspace.find(address).orElseThrow())
                .toList();
    }

    private static String pathOf(List<Element> pasted) {
        return pasted.stream().map(new NodeIds()::pathOf).collect(Collectors.joining(" "));
    }

    @Test
    void editingAPastedNodeLeavesTheOriginalAloneAndTheirIdsDiffer() {
        Element copy = paste("<Run", "<Sequence").get(0);
        bench.workspace.apply(ValueEdits.set(Address.of(copy).child(0), "Duration", "9s"));

        assertThat(List.of(copy.value("Id"), copy.children().get(0).value("Id")))
                .doesNotContain("", "rest", "nap")
                .doesNotHaveDuplicates();
        assertThat(bench.text())
                .startsWith(TREES.substring(0, TREES.indexOf("    </Random>")))
                .containsOnlyOnce("Duration=\"9s\"")
                .containsOnlyOnce("xmlns:x");
    }

    @Test
    void aNodeTakesOnTheIndentationLineEndingsAndPrefixOfAnotherFile() throws IOException {
        bench = new Bench(folder, TREES, "<w:Wits xmlns:w='urn:wits'>\r\n\t<w:Tree Name='T'/>\r\n</w:Wits>");

        paste("<w:Tree", "<Sequence");

        assertThat(bench.text(1).replaceAll(" Id=\"\\w+\"", "")).isEqualTo("""
                <w:Wits xmlns:w='urn:wits'>
                \t<w:Tree Name='T'>
                \t\t<!-- rests -->
                \t\t<w:Sequence x:colour="red" xmlns:x="urn:other">
                \t\t\t<w:Wait Duration="1s"/>
                \t\t\t<w:Comment>one
                  two</w:Comment>
                \t\t</w:Sequence>
                \t</w:Tree>
                </w:Wits>""".replace("\n", "\r\n"));
        assertThat(pathOf(paste("<Run", "<w:Wait"))).isEqualTo("Guard/Random/Wait");
    }

    @Test
    void nodesPastedBesideOneThatMustStandAloneJoinItInASequence() {
        assertThat(pathOf(paste("<Tree Name=\"Patrol", "<Log Message=\"a", "<Log Message=\"b")))
                .isEqualTo("Patrol/Sequence/Log Patrol/Sequence/Log[2]");
        assertThat(pathOf(paste("<State Name=\"C", "<Log Message=\"a", "<Log Message=\"b")))
                .isEqualTo("M/C/Do/Sequence/Log M/C/Do/Sequence/Log[2]");
    }

    @Test
    void pastedStatesGetNewNamesAndTheTransitionsAmongThemFollow() {
        assertThat(pathOf(duplicate("<State Name=\"A", "<State Name=\"B"))).isEqualTo("M/A2 M/B2");

        assertThat(bench.text(1).replaceAll(" Id=\"\\w+\"", ""))
                .contains(
                        "\"A2\"><State Name=\"Inner2\"/><Transition To=\"B2\"/><Transition Event=\"done.state.A2\" To=\"C\"/>",
                        "\"B2\"><Transition When=\"inState('Inner2')\" To=\"A2\"/>");
    }

    @Test
    void theStatesInsideAPastedOneKeepTheirPositions() {
        bench.workspace.apply(LayoutEdits.place(Address.of(bench.at("<State Name=\"A")), 1, 2));
        bench.workspace.apply(LayoutEdits.place(Address.of(bench.at("<State Name=\"Inner")), 30, 40));

        duplicate("<State Name=\"A");

        assertThat(GraphLayout.of(bench.at("<Machine")).boxes())
                .containsOnlyKeys("A", "Inner", "Inner2")
                .containsEntry("Inner2", new GraphLayout.Position(30, 40));
    }

    @Test
    void pastedDefinitionsBringTheirLayoutAndReferToEachOther() {
        Element guard =
                paste("<Machine", "<Tree Name=\"Guard", "<Tree Name=\"Patrol").get(0);

        Element rest = guard.children().get(0).children().get(0);
        assertThat(bench.text(1))
                .contains("<Tree Name=\"Guard2\"", "<Run Behavior=\"Patrol2\"/>", "<Tree Name=\"Patrol2\">");
        assertThat(GraphLayout.of(guard).frames().get(0).around())
                .containsExactly(rest.value("Id"), rest.children().get(0).value("Id"));
        assertThat(bench.text()).isEqualTo(TREES);
    }

    @Test
    void partsGoWhereTheCatalogueAllowsNearTheSelection() {
        assertThat(pathOf(paste("<Consideration", "<Option"))).isEqualTo("U/Far post 2");
        assertThat(pathOf(paste("<Option Name=\"Bare", "<Consideration"))).isEqualTo("U/Bare/Random");
        assertThat(pathOf(paste("<Target Name=\"Any", "<Filter Type"))).isEqualTo("Any/Filters/Visible");
        assertThat(pathOf(paste("<Target Name=\"Any", "<Consideration"))).isEqualTo("Any/Picker/Random");
        assertThat(pathOf(paste("<State Name=\"C", "<Transition To"))).isEqualTo("M/C/Transition");
        assertThat(Address.of(paste("<Tick/>", "<Send").get(0)).path()).endsWith(1);
        assertThat(pathOf(duplicate("<Target Name=\"Seen"))).isEqualTo("Seen2");
        assertThat(duplicate("<Entity").get(0).attributes())
                .extracting(Attribute::value)
                .containsExactly("a2", "3");
    }

    @Test
    void aSendIsANodeInATreeAndAStepInATest() {
        Element node = paste("<Run", "<Send").get(0);
        assertThat(node.value("Id")).isNotEmpty();

        assertThat(paste("<Test", "<Send").get(0).attribute("Id")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "hello", "<html><p/></html>", "<Wait", "<Wait/> and more", "<Wits/>", "</Wits><Wits>"})
    void textThatIsNotWitsXmlIsRefused(String text) {
        assertThatThrownBy(() -> pastes().paste(text, Address.of(bench.at("<Run"))))
                .hasMessageContaining("nothing that Wits can paste");
    }

    @Test
    void ifOneThingFitsNowhereNothingIsPasted() {
        assertThatThrownBy(() -> paste("<Run", "<Log", "<Tick"))
                .hasMessageContaining("no place for this tick in Guard");
        assertThat(bench.workspace.isDirty()).isFalse();
    }

    @Test
    void everyReferenceResolvesThroughRenameCopyPasteAndUndo() {
        new Renames(bench.project()).rename(bench.workspace, Address.of(bench.at("<Tree Name=\"Patrol")), "Rounds");
        paste("<State Name=\"C", "<Run");
        duplicate("<Machine");
        new Renames(bench.project()).rename(bench.workspace, Address.of(bench.at("<Tree Name=\"Rounds")), "Beat");
        assertThat(bench.text(1).split("Behavior=\"Beat\"", -1)).hasSize(3);

        for (int step = 0; step < 4; step++) {
            assertThat(bench.errors()).isEmpty();
            bench.workspace.undo();
        }
        assertThat(bench.workspace.isDirty()).isFalse();
    }

    @Test
    void aDeletedDefinitionTakesItsLayoutWithIt() {
        bench.workspace.apply(Removals.delete(Address.of(bench.at("<Tree"))));

        assertThat(bench.text()).doesNotContain("Guard", "Layout").contains("<Tree Name=\"Patrol\">");
    }

    @Test
    void anIncludeLandsAmongWhatItsSetHolds(@TempDir Path other) throws IOException {
        bench = new Bench(other, """
                <Wits>
                  <OptionSet Name="Options"/><ConsiderationSet Name="Scores"/><GoapSet Name="Steps"/>
                  <OptionSet Name="A"><Include Set="Options"/></OptionSet>
                  <ConsiderationSet Name="B"><Include Set="Scores"/></ConsiderationSet>
                  <GoapSet Name="C"><Include Set="Steps"/></GoapSet>
                  <Utility Name="U"><Option Name="Rest"><Do><AlwaysFail/></Do></Option></Utility>
                  <GoapSet Name="G"><Goal Name="Done" That="true"/></GoapSet>
                </Wits>""");

        assertThat(pathOf(paste("<Option Name", "<Include Set=\"Options"))).isEqualTo("U/Include");
        assertThat(pathOf(paste("<Option Name", "<Include Set=\"Scores"))).isEqualTo("U/Rest/Include");
        assertThat(pathOf(paste("<Goal", "<Include Set=\"Steps"))).isEqualTo("G/Include");
        assertThatThrownBy(() -> paste("<Goal", "<Include Set=\"Options")).isInstanceOf(EditRefused.class);
    }
}
