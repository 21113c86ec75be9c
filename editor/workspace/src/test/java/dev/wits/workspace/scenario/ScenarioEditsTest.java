package dev.wits.workspace.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.level.model.LevelData;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.form.PaletteEntry;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.refactor.Renames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioEditsTest {
    private static final String TREES = """
            <Wits>
              <Tree Name="NightGuard">
                <Parameter Name="Route" Type="RouteName" Default="yard"/>
                <Wait Duration="1s"/>
              </Tree>
              <Tree Name="Thief"><Wait Duration="1s"/></Tree>
              <Archetype Name="Elite" Behavior="NightGuard"/>
            </Wits>
            """;

    @TempDir
    Path folder;

    private Workspace workspace;

    private void open(String attributes, String... lines) throws IOException {
        Files.writeString(folder.resolve("trees.wits.xml"), TREES);
        String inside = Stream.of(lines).map(line -> "    " + line + "\n").collect(Collectors.joining());
        Files.writeString(
                folder.resolve("a.wits.xml"),
                "<Wits>\n  <Scenario Name=\"Yard\"" + attributes + ">\n" + inside + "  </Scenario>\n</Wits>\n");
        workspace = Workspace.open(folder);
    }

    private Element named(String name) {
        return new ProjectOutline(workspace.documents()).named(name).findFirst().orElseThrow();
    }

    private Element child(int index) {
        return named("Yard").children().get(index);
    }

    private List<String> lines() {
        return named("Yard").children().stream()
                .map(child -> child.source()
                        .text()
                        .substring(child.start(), child.end())
                        .replace('"', '\''))
                .toList();
    }

    private Declarations declarations() {
        return Project.check(workspace.documents(), Document.of("palette", "<Wits/>"))
                .declarations();
    }

    private void place(String title, int x, int y, Element selected) {
        PaletteEntry entry = ScenarioPalette.palette(named("Yard"), declarations()).stream()
                .filter(candidate -> candidate.name().equals(title))
                .findFirst()
                .orElseThrow();
        workspace.apply(ScenarioPalette.place(named("Yard"), entry, new LevelPlace(new LevelCell(x, y)), selected));
    }

    private void place(String title, int x, int y) {
        place(title, x, y, named("Yard"));
    }

    private Optional<LevelData> levelOf(String scenario) throws UnusableLevel {
        return new LevelFiles(workspace).of(named(scenario)).read();
    }

    @Test
    void aNewScenarioHasAWalledLevelOfItsOwnAndIsOneStep() throws Exception {
        Files.writeString(folder.resolve("old-town.map"), "someone else's");
        open("");
        new ScenarioEdits(workspace).create("Old town");

        assertThat(named("Old town").value("Level")).isEqualTo("old-town-2.map");
        LevelData level = levelOf("Old town").orElseThrow();
        assertThat(level.isWalledIn()).isTrue();
        assertThat(level.isWall(1, 1)).isFalse();

        workspace.undo();
        assertThat(workspace.isDirty()).isFalse();
        workspace.redo();
        assertThat(workspace.save()).isEmpty();
        assertThat(folder.resolve("old-town.map")).hasContent("someone else's");
        assertThat(folder.resolve("old-town-2.map")).content().startsWith("type octile\n");
    }

    @Test
    void aMissingLevelIsMadeWhereItIsNamed() throws Exception {
        Files.createDirectory(folder.resolve("maps"));
        open(" Level=\"maps\\first.map\"");
        assertThatThrownBy(() -> levelOf("Yard")).hasMessage("The level file maps/first.map is missing.");

        new LevelFiles(workspace).make(named("Yard"), 3, 3);
        assertThat(workspace.isDirty("a.wits.xml")).isFalse();
        assertThat(workspace.save()).isEmpty();
        assertThat(folder.resolve("maps/first.map")).content().endsWith("map\n@@@\n@.@\n@@@\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            broken.map       | broken.map, line 1, column 1: this line does not belong
            trees.wits.xml   | cannot be a level
            later.wits.xml   | cannot be a level
            maps             | maps cannot be read
            nowhere/some.map | is missing
            """)
    void aLevelThatCannotBeUsedIsLeftAloneAndAnotherIsMade(String path, String message) throws Exception {
        Files.writeString(folder.resolve("broken.map"), "half a day's work");
        Files.createDirectory(folder.resolve("maps"));
        open(" Level=\"" + path + "\"");
        assertThatThrownBy(() -> levelOf("Yard"))
                .isInstanceOf(UnusableLevel.class)
                .hasMessageContaining(message);

        new LevelFiles(workspace).make(named("Yard"), 5, 4);
        assertThat(workspace.save()).isEmpty();
        assertThat(named("Yard").value("Level")).isEqualTo("yard.map");
        assertThat(levelOf("Yard").orElseThrow().width()).isEqualTo(5);
        assertThat(folder.resolve("broken.map")).hasContent("half a day's work");
        assertThat(Files.readString(folder.resolve("trees.wits.xml"))).isEqualTo(TREES);
    }

    @Test
    void newcomersGetNamesOfTheirOwnAndSidesThatMakeAGame() throws Exception {
        open("", "<Marker Name=\"thief-1\"/>");
        place("NightGuard", 1, 2);
        place("Thief", 3, 4);
        place("NightGuard", 5, 6);
        place("Elite", 0, 0);
        place("Plain entity", 7, 8);
        assertThat(lines())
                .containsExactly(
                        "<Entity Name='night-guard-1' Side='Blue' X='1' Y='2' Behavior='NightGuard'/>",
                        "<Entity Name='thief-2' Side='Red' X='3' Y='4' Behavior='Thief'/>",
                        "<Entity Name='night-guard-2' Side='Blue' X='5' Y='6' Behavior='NightGuard'/>",
                        "<Entity Name='elite-1' Side='Blue' X='0' Y='0' Archetype='Elite'/>",
                        "<Entity Name='entity-1' X='7' Y='8'/>",
                        "<Marker Name='thief-1'/>");
    }

    @Test
    void aMarkerEndsItsRouteOrFollowsTheSelectedOneAndCanBeReordered() throws Exception {
        open("");
        place("New marker or route", 1, 0);
        place("New marker or route", 9, 0);
        place("route-1", 3, 0);
        place("route-1", 2, 0, child(0));
        assertThat(named("Yard").children())
                .extracting(marker -> marker.value("Name") + "@" + marker.value("X"))
                .containsExactly("route-1@1", "route-1@2", "route-1@3", "route-2@9");

        assertThat(MarkerRoutes.shift(child(2), 1)).isEmpty();
        workspace.apply(MarkerRoutes.shift(child(0), 1).orElseThrow());
        assertThat(MarkerRoutes.through(child(0)))
                .extracting(marker -> marker.value("X"))
                .containsExactly("2", "1", "3");
    }

    @Test
    void renamingARouteTakesThoseWhoWalkItAlong() throws Exception {
        open(
                "",
                "<Entity Name='yard' Behavior='NightGuard' Route='yard'/>",
                "<Entity Name='by default' Behavior='NightGuard'/>",
                "<Entity Name='other' Behavior='NightGuard' Route='gate'/>",
                "<Marker Name='yard'/>",
                "<Marker Name='gate'/>",
                "<Marker Name='yard'/>");
        new Renames(workspace.documents(), declarations()).rename(workspace, Address.of(child(3)), "court");
        assertThat(lines())
                .containsExactly(
                        "<Entity Name='yard' Behavior='NightGuard' Route='court'/>",
                        "<Entity Name='by default' Behavior='NightGuard'/>",
                        "<Entity Name='other' Behavior='NightGuard' Route='gate'/>",
                        "<Marker Name='court'/>",
                        "<Marker Name='gate'/>",
                        "<Marker Name='court'/>");
        assertThat(named("NightGuard").children().get(0).value("Default")).isEqualTo("court");
    }

    @Test
    void movingSeveralIsOneStepAndTurningStaysWithinACircle() throws Exception {
        open("", "<Entity Name='a' X='1.4'/>", "<Marker y='2' x='2' Name='b'/>");
        workspace.apply(ScenarioEdits.move(Map.of(
                Address.of(child(0)),
                new LevelPlace(new LevelCell(3, 0)),
                Address.of(child(1)),
                new LevelPlace(new LevelCell(0, 12)))));
        workspace.apply(ScenarioEdits.turn(Address.of(child(0)), -90));
        assertThat(lines()).containsExactly("<Entity Name='a' X='3' Facing='270'/>", "<Marker y='12' x='0' Name='b'/>");
        workspace.undo();
        workspace.undo();
        assertThat(workspace.isDirty()).isFalse();
    }

    @Test
    void aTiledLevelsWarningsShowAtItsScenario() throws Exception {
        Files.writeString(folder.resolve("bare.tmx"), "<map width='3' height='3' tilewidth='8' tileheight='8'/>");
        open(" Level=\"bare.tmx\"", "<Entity Name='a'/>");
        assertThat(LevelCheck.of(workspace).findings())
                .singleElement()
                .asString()
                .startsWith("a.wits.xml:2:32: warning: In bare.tmx, line 1, column 1: nothing in this map is a wall");
    }

    @Test
    void onlyTheScenarioThatIsPlayedHasErrorsForItsLevel() throws Exception {
        open(" Level=\"lost.map\"", "<Entity Name='a'/>", "<Marker Name='b' X='one'/>");
        assertThat(LevelCheck.of(workspace).findings())
                .extracting(Finding::toString)
                .containsExactly("a.wits.xml:2:32: error: The level file lost.map is missing.");

        new LevelFiles(workspace).make(named("Yard"), 3, 3);
        new ScenarioEdits(workspace).create("Cellar");
        new ScenarioEdits(workspace).play(named("Cellar"));
        assertThat(LevelCheck.of(workspace).findings())
                .extracting(Finding::toString)
                .containsExactly(
                        "a.wits.xml:3:5: warning: \"a\" is in a wall; move it to open ground, or erase the wall");
    }

    @Test
    void playStartsTheFirstScenarioUntilAnotherIsChosen() throws Exception {
        open("");
        ScenarioEdits edits = new ScenarioEdits(workspace);
        edits.create("Cellar");
        assertThat(edits.isPlayed(named("Yard"))).isTrue();

        for (String chosen : List.of("Cellar", "Yard")) {
            edits.play(named(chosen));
            Project project = Project.check(workspace.documents(), Document.of("palette", "<Wits/>"));
            assertThat(project.problems()).isEmpty();
            assertThat(project.scenario().orElseThrow().text("Name")).isEqualTo(chosen);
            assertThat(Stream.of("Yard", "Cellar").filter(name -> edits.isPlayed(named(name))))
                    .containsExactly(chosen);
        }
    }
}
