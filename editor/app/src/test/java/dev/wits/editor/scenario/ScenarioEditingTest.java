package dev.wits.editor.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.scenario.MapBackground;
import dev.wits.diagram.scenario.MapToken;
import dev.wits.editor.WindowTest;
import dev.wits.sandbox.Sandbox;
import dev.wits.workspace.edit.Address;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class ScenarioEditingTest extends WindowTest {
    private static final String LEVEL =
            "type octile\r\nheight 4\r\nwidth 8\r\nmap\r\n......T.\r\n........\r\n........\r\nG.......";
    private static final String YARD = """
            <Wits>
              <Tree Name="Guard">
                <Variable Name="ammo" Type="Int"/>
                <Wait Duration="1s"/>
              </Tree>
              <Scenario Name="Yard" Level="yard.map">
                <Entity Name="first" X="1" Y="1" Behavior="Guard"/>
                <Entity Name="second" X="4" Y="1"/>
              </Scenario>
            </Wits>
            """;

    private Path openYard(String level) throws Exception {
        Path file = Files.writeString(folder.resolve("yard.wits.xml"), YARD);
        Files.writeString(folder.resolve("yard.map"), level);
        robot.open(folder);
        robot.interact(() ->
                robot.bench().navigator().open(Address.ofFile("yard.wits.xml").child(1), List.of()));
        robot.settle();
        return file;
    }

    /** Returns where a point of the level, in metres, is on the screen. */
    private Point2D at(double x, double y) {
        robot.settle();
        return robot.read(() -> robot.graph().canvas().toScreen(x * MapBackground.CELL, y * MapBackground.CELL));
    }

    private void stroke(int x1, int y1, int x2, int y2) {
        Point2D end = at(x2, y2);
        robot.moveTo(at(x1, y1)).press(MouseButton.PRIMARY).moveTo(end).release(MouseButton.PRIMARY);
    }

    @Test
    void fromAnEmptyProjectAnAgentWalksItsRouteRoundPaintedWalls() throws Exception {
        robot.open(folder);
        buildWalker();
        robot.create("scenario", "Yard");
        robot.awaitText("Nobody is here yet");

        robot.clickOn("#tool-wall");
        stroke(8, 1, 8, 12);
        stroke(8, 13, 8, 16);
        robot.shortcut(KeyCode.Z);
        robot.push(KeyCode.ESCAPE);
        robot.search("Walker");
        robot.clickOn(at(3, 3));
        robot.search("New marker or route");
        robot.clickOn(at(12, 3)).clickOn(at(20, 8)).push(KeyCode.ESCAPE);
        assertThat(robot.titles()).containsExactly("route-1 1", "route-1 2", "walker-1");

        assertThat(robot.saved(folder.resolve("yard.map"))
                        .lines()
                        .skip(5)
                        .limit(16)
                        .map(row -> row.charAt(8)))
                .containsExactlyElementsOf(("@".repeat(12) + "....")
                        .chars()
                        .mapToObj(letter -> (char) letter)
                        .toList());
        Sandbox game = Sandbox.openScenario(folder, OptionalLong.empty());
        List<String> places = new ArrayList<>();
        for (int tick = 0; tick < 400; tick++) {
            places.add(game.summary().get(0).replaceAll("walker-1 \\(Blue\\) stands at (.*) with health 100", "$1"));
            game.tick();
        }
        assertThat(places).containsSubsequence("3.0, 3.0", "12.0, 3.0", "20.0, 8.0", "12.0, 3.0");
        assertThat(places).as("the way round the wall's end").anyMatch(place -> place.matches("8\\.\\d, 1[23]\\.\\d"));
    }

    @Test
    void onAMeshWhatIsPlacedLandsOnTheStoreyOnShow() throws Exception {
        Files.writeString(folder.resolve("yard.obj"), """
                v -4 0 0\nv -4 0 6\nv 8 0 6\nv 8 0 0\nf 1 2 3 4
                v -4 3 0\nv -4 3 6\nv 2 3 6\nv 2 3 0\nf 5 6 7 8
                """);
        Path file = Files.writeString(folder.resolve("yard.wits.xml"), """
                <Wits><Project Up="Y"/><Scenario Name="Yard" Level="yard.obj">
                <Entity Name="cat" X="-2" Y="3" Z="1"/></Scenario></Wits>""");
        robot.open(folder);
        robot.interact(() ->
                robot.bench().navigator().open(Address.ofFile("yard.wits.xml").child(1), List.of()));
        robot.awaitText("Storey 2 of 2");
        stroke(-2, 1, -1, 4);
        robot.clickOn("#scenario-storey-down");
        robot.awaitText("Storey 1 of 2");
        robot.search("Plain entity");
        robot.clickOn(at(0, 2));
        assertThat(robot.saved(file)).contains("X=\"-1\" Y=\"3\" Z=\"4\"", "X=\"0\" Y=\"0\" Z=\"2\"");
        robot.push(KeyCode.G);
        stroke(3, 1, 6, 4);
        assertThat(robot.saved(file)).containsPattern("Corners=\"3, 1; 6, 1; 6, 4; 3, 4\" Top=\"2\\.\\d\"");
        robot.clickOn(at(-1, 4));
        robot.awaitText("Storey 2 of 2");
        Files.writeString(folder.resolve("yard.obj"), "v -4 0 0\nv -4 0 6\nv 8 0 6\nv 8 0 0\nf 1 2 3 4");
        robot.awaitText("cat is off the navmesh");
    }

    private void buildWalker() {
        robot.create("tree", "Walker");
        robot.clickOn("#add-variable").write("goal").push(KeyCode.TAB);
        robot.shortcut(KeyCode.A);
        robot.write("Target");
        robot.search("Sequence");
        robot.search("Next marker");
        robot.fill("#field-Route", "route-1");
        robot.fill("#field-Into", "{goal}");
        robot.search("Move to");
        robot.fill("#field-To", "{goal}");
    }

    @Test
    void entitiesAreMovedTogetherTurnedFlaggedAndGivenStartingValues() throws Exception {
        Path file = openYard(LEVEL);
        robot.clickOn(at(1, 1)).press(KeyCode.SHIFT).clickOn(at(4, 1)).release(KeyCode.SHIFT);
        // A second press where the last one was could count as a double click.
        robot.carry(at(1, 1), at(3.3, 0.2));
        robot.awaitText("second is in a wall");

        robot.clickOn(at(0, 2)).clickOn(at(3, 0));
        robot.carry(at(3 + MapToken.ARM / MapBackground.CELL, 0), at(3.1, 3));
        robot.clickOn("#add-starting-value");
        robot.fill("#cell-Variable", "ammo");
        robot.fill("#cell-Value", "3");

        assertThat(robot.saved(file))
                .isEqualTo(YARD.replace("X=\"4\" Y=\"1\"", "X=\"6\" Y=\"0\"")
                        .replace(
                                "X=\"1\" Y=\"1\" Behavior=\"Guard\"/>",
                                "X=\"3\" Y=\"0\" Behavior=\"Guard\" Facing=\"90\">\n"
                                        + "      <Set Variable=\"ammo\" Value=\"3\"/>\n    </Entity>"));
        assertThat(Files.readString(folder.resolve("yard.map"))).isEqualTo(LEVEL);
    }

    @Test
    void aRoomIsDrawnGivenADoorAndARegionAndTheLevelResized() throws Exception {
        Path file = openYard(LEVEL);
        robot.clickOn("#tool-rectangle");
        stroke(3, 0, 6, 2);
        robot.push(KeyCode.E).clickOn(at(4, 2));
        robot.clickOn("#resize-level");
        robot.fill("#level-width", "9");
        robot.push(KeyCode.ENTER);
        robot.awaitText("9 × 4");

        assertThat(robot.saved(folder.resolve("yard.map")))
                .isEqualTo(
                        "type octile\r\nheight 4\r\nwidth 9\r\nmap\r\n...@@@T..\r\n...@..@..\r\n...@.@@..\r\nG........");

        robot.push(KeyCode.G);
        robot.clickOn(at(0.5, 0.5)).clickOn(at(2.5, 0.5)).clickOn(at(2.5, 2.5)).clickOn(at(0.5, 0.5));
        robot.carry(at(1.5, 1.5), at(0.4, 2.6));
        robot.carry(at(2, 1.3), at(3, 1.3));
        assertThat(robot.saved(file))
                .contains("<Region Name=\"region-1\" Corners=\"1.5, 0.5; 3.5, 0.5; 3.5, 2.5; 1.5, 2.5\"/>");
        robot.carry(at(3.5, 0.5), at(3.5, 2.5));
        robot.shortcut(KeyCode.D);
        assertThat(robot.saved(file)).contains("\"1.5, 0.5; 3.5, 2.5; 1.5, 2.5\"", "\"2.5, 1.5; 4.5, 3.5; 2.5, 3.5\"");
        robot.push(KeyCode.DELETE);
        assertThat(robot.saved(file)).containsOnlyOnce("<Region ");
    }

    @Test
    void aBrokenLevelSaysWhereAndIsKeptWhenAnotherIsMade() throws Exception {
        String broken = LEVEL.replace('T', '#');
        Path file = openYard(broken);
        robot.awaitText("yard.map, line 5, column 7: \"#\" is no kind of cell");
        assertThat(robot.titles()).containsExactly("first", "second");

        robot.clickOn(robot.awaitText("Make a new level"));
        robot.awaitText("28 × 18");
        assertThat(robot.saved(file)).isEqualTo(YARD.replace("yard.map", "yard-2.map"));
        assertThat(Files.readString(folder.resolve("yard.map"))).isEqualTo(broken);
        assertThat(Sandbox.check(folder)).isEmpty();
    }
}
