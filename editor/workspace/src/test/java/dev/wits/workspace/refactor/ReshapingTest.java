package dev.wits.workspace.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.Library;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.World;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Extracting and inlining never change what an agent does.  */
class ReshapingTest {
    private static final String SHARED = """
            <Enum Name="Mood" Values="Calm, Angry"/>
            <Blackboard Name="B"><Variable Name="clock" Type="Int"/></Blackboard>
            <Blackboard Name="Other"><Variable Name="ammo" Type="Int"/></Blackboard>
            """;
    private static final String PROJECT = SHARED + """
            <Tree Name="Main" Blackboard="B">
              <Variable Name="count" Type="Int"/>
              <Variable Name="name" Type="String" Default="Ada"/>
              <Variable Name="total" Type="Float"/>
              <Parallel>
                <Repeat><Set Variable="clock" Value="clock + 1"/></Repeat>
                <Repeat>
                  <Choose Reactive="true">
                    <Sequence When="clock % 11 > 8" Memory="true">
                      <Log Message="{name} is busy at {count}"/>
                      <Wait Duration="0.2s..0.4s"/>
                      <Set Variable="count" Value="count + 2"/>
                      <OnExit><Log Message="left"/></OnExit>
                    </Sequence>
                    <Run While="clock % 7 != 0 &amp;&amp; clock &lt; 30" Behavior="Add" Step="{count - 1}" Sum="total" Feeling="angry" Rest="0.3"/>
                    <AlwaysSucceed>
                      <Random>
                        <Run Weight="2" Behavior="Add" Step="-2" Word="it's {{x}}"><OnExit><Log Message="added"/></OnExit></Run>
                        <Cooldown Duration="0.5s"><Run Behavior="Guarded" Limit="{count}"/></Cooldown>
                        <Run Weight="3" Behavior="Nap" Time="0.1s..0.5s"/>
                        <Run Behavior="Modes"/>
                      </Random>
                    </AlwaysSucceed>
                  </Choose>
                </Repeat>
              </Parallel>
            </Tree>
            <Tree Name="Add" Blackboard="B">
              <Parameter Name="Step" Type="Int"/>
              <Parameter Name="Sum" Type="Float" Direction="InOut" Default="5"/>
              <Parameter Name="Word" Type="String" Default="plain"/>
              <Parameter Name="Feeling" Type="Mood"/>
              <Parameter Name="Rest" Type="Duration" Default="100ms"/>
              <Variable Name="count" Type="Int" Default="10"/>
              <Sequence>
                <Set Variable="count" Value="count - Step * 2"/>
                <Set Variable="{Sum}" Value="Sum + count - Step"/>
                <Log Message="{Word} {Sum} {Feeling == Mood.Angry} {Rest} at {clock}"/>
                <Wait Duration="{Rest}"/>
              </Sequence>
            </Tree>
            <Tree Name="Guarded" Blackboard="B">
              <Parameter Name="Limit" Type="Int"/>
              <Log When="(clock + Limit) % 2 == 0" Message="even {clock}"/>
            </Tree>
            <Tree Name="Nap"><Parameter Name="Time" Type="Duration"/><Wait Duration="{Time}"/></Tree>
            <Machine Name="Modes" Blackboard="B">
              <Variable Name="visits" Type="Int"/>
              <State Name="A">
                <OnEnter><Set Variable="visits" Value="visits + 1"/><Send Event="go"/></OnEnter>
                <Transition Event="go" To="Z"/>
              </State>
              <State Name="Z">
                <Do><Log When="inState('Z')" Message="visit {visits} after {timeInState}"/></Do>
                <Transition After="0.2s" To="End"/>
              </State>
              <Final Name="End"/>
            </Machine>
            """;

    @TempDir
    Path folder;

    private Workspace workspace;

    private void open(String definitions) throws IOException {
        Files.writeString(folder.resolve("ai.wits.xml"), "<Wits>\n" + definitions + "</Wits>");
        workspace = Workspace.open(folder);
    }

    private Declarations declarations() {
        return Project.check(workspace.documents(), Document.of("palette", "<Wits/>"))
                .declarations();
    }

    private List<Element> all(Predicate<Element> wanted) {
        return within(workspace.documents().get(0).root().orElseThrow())
                .filter(wanted)
                .toList();
    }

    private static Stream<Element> within(Element element) {
        return Stream.concat(Stream.of(element), element.children().stream().flatMap(ReshapingTest::within));
    }

    private List<String> trace() {
        assertThat(workspace.save()).isEmpty();
        List<String> said = new ArrayList<>();
        Simulation simulation = Library.builder().load(folder).build().simulate(World.EMPTY, 1);
        simulation.onLog((agent, message) -> said.add(message));
        Agent agent = simulation.spawn("Main");
        for (int tick = 0; tick < 150; tick++) {
            simulation.tick(0.1);
            said.add(agent.status().name());
        }
        return said;
    }

    @Test
    void extractingAnyNodeAndInliningItAgainKeepsTheTrace() throws IOException {
        open(PROJECT);
        List<String> original = trace();
        assertThat(String.join("\n", original)).contains("busy", "left", "added", "it's", "plain", "even", "visit 2");

        for (Address node : all(Element::isNode).stream().map(Address::of).toList()) {
            Element element = workspace.find(node).orElseThrow();
            String path = new NodeIds().pathOf(element);
            Address run = workspace.apply(new Extraction(List.of(element), declarations()).into("Part"));
            assertThat(trace()).as("with %s extracted", path).isEqualTo(original);
            workspace.apply(Inlining.of(run, declarations()));
            assertThat(trace()).as("with %s inlined again", path).isEqualTo(original);
            workspace.undo();
            workspace.undo();
        }
    }

    @Test
    void inliningEveryRunKeepsTheTrace() throws IOException {
        open(PROJECT);
        List<String> original = trace();
        Predicate<Element> runsTree =
                run -> run.is("Run") && !run.value("Behavior").equals("Modes");

        for (int left = 4; left > 0; left--) {
            assertThat(all(runsTree)).hasSize(left);
            workspace.apply(Inlining.of(Address.of(all(runsTree).get(0)), declarations()));
            assertThat(trace()).isEqualTo(original);
        }

        assertThat(workspace.documents().get(0).text())
                .contains(
                        "<Variable Name=\"count2\" Type=\"Int\" Default=\"10\"/>",
                        "count2 - (count - 1) * 2",
                        "<Wait Duration=\"0.3\"/>");
    }

    @Test
    void neighboursAreExtractedTogetherWithParametersForWhatTheyUse() throws IOException {
        open(PROJECT);
        List<String> original = trace();
        List<Element> nodes = all(node -> node.is("Sequence")).get(0).nodes();

        assertThatThrownBy(() -> new Extraction(List.of(nodes.get(0), nodes.get(2)), declarations()))
                .hasMessageContaining("Only neighbours");
        workspace.apply(new Extraction(nodes, declarations()).into("Busy"));

        assertThat(trace()).isEqualTo(original);
        assertThat(workspace.documents().get(0).text())
                .containsIgnoringWhitespaces("""
                <Tree Name="Busy" Blackboard="B">
                  <Parameter Name="name" Type="String"/>
                  <Parameter Name="count" Type="Int" Direction="InOut"/>
                  <Sequence Memory="true\"""", "<Argument Name=\"name\">{name}</Argument>");
    }

    @Test
    void anOptionsCandidateAndAScriptsVariablesArePassedOn() throws IOException {
        open("""
                <Utility Name="Main">
                  <Variable Name="turns" Type="Int"/>
                  <Option Name="Look">
                    <Target Type="PositionPicker" Count="3"/>
                    <Do><Sequence><Script>turns += 2</Script><Log Message="{candidate.position.x} {turns}"/></Sequence></Do>
                  </Option>
                </Utility>""");
        List<String> original = trace();

        Address run = workspace.apply(new Extraction(all(node -> node.is("Sequence")), declarations()).into("Part"));
        assertThat(trace()).isEqualTo(original).anyMatch(line -> line.endsWith(" 300"));
        workspace.apply(Inlining.of(run, declarations()));
        assertThat(trace()).isEqualTo(original);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            | <Machine Name='C'/> | not a tree
            | <Tree Name='C'/> | exactly one node
            | <Tree Name='C' Blackboard='Other'><Condition That='ammo > 0'/></Tree> | not in view here
            | <Tree Name='C'><Condition That='time > 0'/></Tree> | means something else
            | <Tree Name='C'><Semaphore><Chance/></Semaphore></Tree> | give it a Key
            p='1s..2s' | <Tree Name='C'><Parameter Name='p' Type='Duration'/><Repeat><Wait Duration='{p}'/></Repeat></Tree> | drawn once
            p='1' | <Tree Name='C'><Parameter Name='p' Type='Int'/><Script>p > 0</Script></Tree> | used in a script
            p='{clock}' | <Tree Name='C'><Parameter Name='p' Type='Float'/><Condition That='p * p > 0'/></Tree> | no longer become a Float
            """)
    void inliningIsRefusedWhereTheMeaningWouldChange(String argument, String callee, String why) throws IOException {
        open(SHARED + "<Tree Name='Main' Blackboard='B'><Variable Name='time' Type='Int'/><Run Behavior='C' "
                + Objects.toString(argument, "") + "/></Tree>" + callee);
        Edit inline = Inlining.of(Address.of(all(node -> node.is("Run")).get(0)), declarations());

        assertThatThrownBy(() -> workspace.apply(inline))
                .isInstanceOf(EditRefused.class)
                .hasMessageContaining(why);
    }
}
