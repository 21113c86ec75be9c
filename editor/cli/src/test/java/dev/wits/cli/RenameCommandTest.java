package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.runtime.engine.LiveAgent;
import dev.wits.runtime.replay.Keyframes;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.refactor.Renames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenameCommandTest {
    private static final String BOARDS = """
            <Wits>
              <Blackboard Name="Soldier"><Variable Name="health" Type="Float"/></Blackboard>
              <Blackboard Name="Door"><Variable Name="health" Type="Int"/></Blackboard>
              <ActionType Name="Guard"/>
            </Wits>""";
    private static final String TREE =
            "<Wits><Tree Name='Guard' Blackboard='Soldier'><Condition That='health > 1'/></Tree></Wits>";

    @TempDir
    Path folder;

    @BeforeEach
    void write() throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), BOARDS);
        Files.writeString(folder.resolve("b.wits.xml"), TREE);
    }

    private void assertUntouched() {
        assertThat(folder.resolve("a.wits.xml")).hasContent(BOARDS);
        assertThat(folder.resolve("b.wits.xml")).hasContent(TREE);
    }

    @Test
    void includesExtensionsAndTestsFollowASetAndItsOptions() throws IOException {
        String sets = """
                <Wits><OptionSet Name='%1$s'/><Utility Name='U' Blackboard='Soldier'><Include Set='%1$s'/></Utility>
                <Blackboard Name='Body'><Variable Name='%5$s' Type='Float'/></Blackboard>
                <OptionSet Name='%2$s' Blackboard='Body'><Option Name='%3$s' When='%5$s > 1'><Do><AlwaysFail/></Do></Option></OptionSet>
                <Archetype Name='%4$s' Behavior='U'><Extend Set='%1$s' With='%2$s'/></Archetype>
                <Test Name='t' Behavior='U' SetsOf='%4$s'><Expect Chosen='%3$s'/></Test></Wits>""";
        Path file = Files.writeString(
                folder.resolve("c.wits.xml"), sets.formatted("Base", "More", "Heal", "Medic", "health"));

        Wits.call("rename", folder, "Base", "Survival");
        Wits.call("rename", folder, "More", "Healing");
        Wits.call("rename", folder, "Heal", "Mend");
        Wits.call("rename", folder, "Medic", "Nurse");
        Wits.call("rename", folder, "Soldier.health", "hp");

        assertThat(file).hasContent(sets.formatted("Survival", "Healing", "Mend", "Nurse", "hp"));
    }

    @Test
    void tasksFollowTheirMethodAndBindingsTheirFact() throws IOException {
        String planner = """
                <Wits><FactType Name='%2$s'><Parameter Name='%3$s' Type='Vector'/></FactType>
                <Htn Name='Mine'><Variable Name='at' Type='Vector'/>
                  <Method Name='Work'><Branch><Task Method='%1$s'/></Branch></Method>
                  <Method Name='%1$s'><Branch><FindFact Fact='%2$s' %3$sInto='{at}'/><RemoveFact Fact='%2$s' %3$s='{at}'/></Branch></Method>
                </Htn></Wits>""";
        Path file = Files.writeString(folder.resolve("c.wits.xml"), planner.formatted("Dig", "ore", "place"));
        Wits.call("rename", folder, "Dig", "Delve");
        Wits.call("rename", folder, "ore", "seam");
        Wits.call("rename", folder, "place", "where");
        assertThat(file).hasContent(planner.formatted("Delve", "seam", "where"));
    }

    @Test
    void anOwnerOrAKindSettlesAnAmbiguousName() {
        Wits ambiguous = Wits.call("rename", folder, "health", "hp");
        assertThat(ambiguous.code()).isEqualTo(2);
        assertThat(ambiguous.err()).contains("Soldier.health or Door.health");
        assertThat(Wits.call("rename", folder, "Guard", "Watch").err()).contains("ActionType:Guard or Tree:Guard");
        assertUntouched();

        assertThat(Wits.call("rename", folder, "Soldier.health", "hp").out()).contains("1 use, 2 files changed");
        assertThat(Wits.call("rename", folder, "Tree:Guard", "Watch").code()).isZero();

        assertThat(folder.resolve("a.wits.xml")).hasContent(BOARDS.replaceFirst("health", "hp"));
        assertThat(folder.resolve("b.wits.xml"))
                .hasContent(TREE.replace("health", "hp").replace("Guard", "Watch"));
    }

    @Test
    void aWrongNameChangesNothing() {
        Wits misspelt = Wits.call("rename", folder, "Soldeir", "Trooper");
        Wits taken = Wits.call("rename", folder, "Soldier", "Door");

        assertThat(List.of(misspelt.code(), taken.code())).containsExactly(2, 1);
        assertThat(misspelt.err()).contains("did you mean 'Soldier'");
        assertThat(taken.err()).contains("'Door' is already a blackboard");
        assertUntouched();
    }

    @Test
    void whatTheSandboxDeclaresIsLeftAlone() throws IOException {
        String machine = """
                <Wits>
                  <EventType Name="ping"><Parameter Name="position" Type="Vector"/></EventType>
                  <Machine Name="M"><State Name="S"><Transition Event="noise" When="event.position.x > 0"/></State></Machine>
                  <Tree Name="T"><WaitFor Event="ping"/></Tree>
                </Wits>""";
        Path file = Files.writeString(folder.resolve("c.wits.xml"), machine);

        assertThat(Wits.call("rename", folder, "noise", "sound").err()).contains("built into Wits or its sandbox");
        assertThat(Wits.call("rename", folder, "ping", "hit").err()).contains("already an event type");
        assertThat(Wits.call("rename", folder, "ping.position", "place").code()).isZero();

        assertThat(file).hasContent(machine.replace("\"position\"", "\"place\""));
    }

    @Test
    void aParameterCannotTakeTheNameOfOneOfTheSandboxsProperties() throws IOException {
        Files.writeString(folder.resolve("c.wits.xml"), """
                <Wits><Tree Name="G"><Parameter Name="pp" Type="Int"/><Log Message="{pp}"/></Tree>
                <Scenario Name="S"><Entity Name="e" Behavior="G" pp="7"/></Scenario></Wits>""");

        Wits result = Wits.call("rename", folder, "G.pp", "health");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.err()).contains("'health' is already a property type");
    }

    @Test
    void whatAKeptTestResumesIsNotRenamedFromUnderIt() throws IOException {
        String tree = """
                <Wits><Tree Name="Nap"><Variable Name="naps" Type="Int"/><Variable Name="unset" Type="Int"/>
                <Sequence><Set Id="count" Variable="naps" Value="1"/><Wait Duration="9s"/></Sequence></Tree>%s</Wits>""";
        Path file = Files.writeString(folder.resolve("c.wits.xml"), tree.formatted(""));
        Sandbox game = Sandbox.openEmpty(file, "Nap", 1, 1);
        game.tick();
        String state = Keyframes.take((LiveAgent) game.simulation().agents().get(0), 0, List.of(), entity -> "self");
        Files.writeString(
                file, tree.formatted("<Test Name='kept' Behavior='Nap'><Resume>" + state + "</Resume></Test>"));

        assertThat(Wits.call("rename", folder, "Nap", "Doze").err()).contains("The Resume at c.wits.xml:2:");
        assertThat(Wits.call("rename", folder, "naps", "dozes").err()).contains("The Resume at c.wits.xml:2:");
        assertThat(Wits.call("rename", folder, "unset", "spare").code()).isZero();
    }

    @Test
    void aFileThatIsNotWellFormedStopsIt() throws IOException {
        Files.writeString(folder.resolve("c.wits.xml"), "<Wits><Tree></Wits>");

        Wits result = Wits.call("rename", folder, "Soldier", "Trooper");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.out()).contains("c.wits.xml:1:");
        assertUntouched();
    }

    @Test
    void ifOneFileIsReadOnlyNoneChanges() {
        assertThat(folder.resolve("b.wits.xml").toFile().setReadOnly()).isTrue();

        Wits result = Wits.call("rename", folder, "Soldier", "Trooper");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.err()).contains("read-only", "Nothing was renamed");
        assertUntouched();
    }

    @Test
    void withEverythingInTheSampleRenamedItStillChecksAndPassesItsTests(@TempDir Path copy) throws IOException {
        try (Stream<Path> files = Files.walk(Wits.OUTPOST)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, copy.resolve(Wits.OUTPOST.relativize(file).toString()));
            }
        }
        Workspace workspace = Workspace.open(copy);
        List<Address> declarations = new ProjectOutline(workspace.documents())
                .definitions().stream()
                        .flatMap(RenameCommandTest::within)
                        .filter(Renames::isReferredTo)
                        .map(Address::of)
                        .toList();
        assertThat(declarations).hasSizeGreaterThan(30);

        for (Address declaration : declarations) {
            new Renames(Project.check(workspace.documents(), WitsCommand.sandboxPalette()))
                    .rename(workspace, declaration, "renamed" + declarations.indexOf(declaration));
        }

        assertThat(workspace.save()).isEmpty();
        assertThat(Wits.call("check", copy).out()).contains("no problems");
        assertThat(Wits.call("test", copy).lastLine()).endsWith(" 0 failed");
    }

    private static Stream<Element> within(Element element) {
        return Stream.concat(Stream.of(element), element.children().stream().flatMap(RenameCommandTest::within));
    }
}
