package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wits.cli.terminal.DebugConnection;
import dev.wits.cli.terminal.DebugShell;
import dev.wits.editor.debug.game.LogLine;
import dev.wits.editor.debug.testcapture.DryRun;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Place;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Request;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.testcapture.CapturedTest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a debugger does to a running sandbox, through the protocol. */
@Timeout(60)
class TouchingTest {
    private static final String LEVEL = """
            type octile
            height 5
            width 10
            map
            ..........
            ..........
            ....@.....
            ..........
            ..........
            """;

    private static final String GAME = """
            <Wits Version="1">
              <Scenario Name="Yard" Level="yard.map" TickTime="0.1s">
                <Entity Name="guard-1" Side="Blue" X="0" Y="0" Behavior="Guard" Route="beat" respawnTime="1"/>
                <Marker Name="beat" X="0" Y="0"/>
                <Marker Name="beat" X="9" Y="0"/>
              </Scenario>
              <Tree Name="Guard">
                <Parameter Name="Route" Type="String"/>
                <Variable Name="lead" Type="Target"/>
                <Variable Name="wounds" Type="Float"/>
                <Sensors>
                  <Action Type="Hear"/>
                  <Sequence><WaitFor Event="noise"/><Set Variable="lead" Value="event.position"/></Sequence>
                  <Sequence><WaitFor Event="hit"/><Set Id="note" Variable="wounds" Value="wounds + event.damage"/></Sequence>
                </Sensors>
                <Action Id="walk" Type="FollowRoute" Route="{Route}" Speed="1"/>
              </Tree>
            </Wits>
            """;

    @TempDir
    Path project;

    @BeforeEach
    void write() throws IOException {
        Files.writeString(project.resolve("yard.map"), LEVEL);
        Files.writeString(project.resolve("game.wits.xml"), GAME);
    }

    private static Place at(double x, double y) {
        return new Place(x, y, null);
    }

    @Test
    void touchesShowAtOnceWhilePausedAreFeltAndAreRecorded() throws Exception {
        List<Report.Touched> touches;
        try (TouchedGame game = new TouchedGame(project, Long.MAX_VALUE)) {
            game.tick(2);
            long guard = game.idOf("guard-1");
            assertThat(game.controls.kinds()).containsExactly("guard (Blue)", "dummy (Blue)", "dummy (Red)");

            game.done(id -> new Request.Move(id, guard, at(2, 2), true));
            assertThat(game.refused(id -> new Request.Move(id, guard, at(4, 2), false)))
                    .contains("in a wall");
            assertThat(game.history.latest().shapes())
                    .anyMatch(shape -> Objects.equals(shape.agent(), guard)
                            && shape.points().equals(List.of(2.0, 2.0)));
            game.done(id -> new Request.Spawn(id, "guard (Blue)", at(7, 4)));
            game.done(id -> new Request.Hurt(id, guard, 25));
            game.done(id -> new Request.MakeNoise(id, at(3, 4), 12));
            assertThat(game.history.latest().shapes())
                    .filteredOn(shape -> shape.points().equals(List.of(3.0, 4.0)))
                    .as("a noise is its ring, and no body")
                    .hasSize(1);
            game.done(id -> new Request.SetVariable(id, "entity('guard-2').sightRange", "3"));
            assertThat(game.refused(id -> new Request.SetVariable(id, "self.sightRange", "-1")))
                    .contains("negative");
            assertThat(game.refused(id -> new Request.Spawn(id, "dragon", at(1, 1))))
                    .contains("dummy (Red)");
            assertThat(game.refused(id -> new Request.Hurt(id, guard, -5))).contains("above 0");
            assertThat(game.history.latest().tick()).isEqualTo(2);

            game.tick(3);
            assertThat(List.of("self.health", "wounds", "lead", "entity('guard-2').sightRange"))
                    .map(game::print)
                    .containsExactly("75", "25", "(3, 4)", "3");
            assertThat(game.number("entity('guard-2').position.y"))
                    .as("it makes for its route")
                    .isLessThan(4);

            game.done(id -> new Request.Remove(id, guard));
            assertThat(game.refused(id -> new Request.Remove(id, guard))).contains("no longer");
            game.tick(15);
            assertThat(game.history.latest().agents()).map(AgentInfo::name).containsExactly("guard-2");
            assertThat(game.all(Report.Fault.class)).isEmpty();
            touches = game.all(Report.Touched.class);
        }
        assertThat(touches)
                .map(Report.Touched::text)
                .containsExactly(
                        "Moved guard-1 to (2, 2).",
                        "Spawned guard-2 at (7, 4).",
                        "Hurt guard-1 by 25.",
                        "Made a noise at (3, 4).",
                        "Set guard-2's sightRange to 3.",
                        "Removed guard-1.");
        GameHistory recorded = Recording.read(project.resolve("game.witsrec")).history();
        assertThat(recorded.replay().filter(Report.Touched.class::isInstance)).containsExactlyElementsOf(touches);
        assertThat(recorded.at(2).agents()).hasSize(2);
    }

    @Test
    void aControlledBodyObeysSlidesAlongWallsAndThenGoesBackToWork() throws Exception {
        try (TouchedGame game = new TouchedGame(project, Long.MAX_VALUE)) {
            game.tick(5);
            long guard = game.idOf("guard-1");
            game.done(id -> new Request.Control(id, guard));
            game.done(id -> new Request.Move(id, guard, at(2, 2), false));
            game.done(id -> new Request.Hurt(id, guard, 5));
            game.send(new Request.Steer(3, 0));
            game.tick(20);
            assertThat(game.controls.controlled()).isEqualTo(guard);
            assertThat(game.number("self.position.x")).isBetween(3.0, 3.5);
            assertThat(game.number("self.position.y")).isCloseTo(2, within(0.05));

            game.done(id -> new Request.Control(id, null));
            game.tick(40);
            assertThat(game.controls.controlled()).isNull();
            assertThat(game.number("self.position.y")).isLessThan(0.5);
            assertThat(game.print("wounds"))
                    .as("what came meanwhile is dropped")
                    .isEqualTo("0");

            game.done(id -> new Request.Control(id, guard));
            game.done(id -> new Request.SetVariable(id, "self.health", "0"));
            game.tick(1);
            assertThat(game.controls.controlled()).isNull();
            assertThat(game.all(Report.Fault.class)).isEmpty();
        }
    }

    @Test
    void aTouchAtABreakpointWorksAndMarksThatTickAsNoneToKeep() throws Exception {
        try (TouchedGame game = new TouchedGame(project, Long.MAX_VALUE)) {
            long guard = game.idOf("guard-1");
            game.send(Request.SetBreakpoints.on(List.of("Guard#walk")));
            game.tick(1);
            game.done(id -> new Request.Spawn(id, "dummy (Red)", at(7, 4)));
            game.done(id -> new Request.Move(id, guard, at(5, 0), false));
            game.tick(3);
            assertThat(game.number("self.position.x")).isBetween(5.0, 5.5);
            assertThat(game.history.tapes(guard, 0, 3))
                    .map(tape -> tape.flaw() != null)
                    .containsExactly(true, false, false);
            assertThatThrownBy(() -> CapturedTest.of(game.history, guard, 1, 1, "touched", judge(game, GAME)))
                    .hasMessageContaining("in tick 1 the debugger changed the world in the middle of it");
        }
    }

    @Test
    void aTestThatIsKeptOverTouchesPassesAndNoticesAnotherReaction() throws Exception {
        try (TouchedGame game = new TouchedGame(project, Long.MAX_VALUE)) {
            long guard = game.idOf("guard-1");
            game.tick(2);
            game.done(id -> new Request.Move(id, guard, at(2, 2), false));
            game.done(id -> new Request.Hurt(id, guard, 25));
            game.done(id -> new Request.MakeNoise(id, at(3, 4), 12));
            game.tick(3);
            game.done(id -> new Request.SetVariable(id, "wounds", "1"));
            game.done(id -> new Request.Hurt(id, guard, 5));
            game.tick(3);
            game.done(id -> new Request.Control(id, guard));
            game.tick(2);
            game.done(id -> new Request.Control(id, null));
            game.tick(6);

            DryRun same = judge(game, GAME);
            CapturedTest touched = CapturedTest.of(game.history, guard, 1, 8, "touched", same);
            assertThat(touched.remarks()).isEmpty();
            assertThat(judge(game, GAME.replace("wounds + event", "wounds - event"))
                            .judge(touched.test()))
                    .isPresent();
            CapturedTest rested = CapturedTest.of(game.history, guard, 1, 16, "rested", same);
            String steered = "You had control of guard-1 from tick 9 to 10, so its behaviour did not run.";
            assertThat(rested.remarks()).hasSize(2).last().asString().startsWith(steered);
            assertThat(rested.remarks().get(0)).contains("asleep");
            assertThat(CapturedTest.of(game.history, guard, 1, 10, "cut short", same)
                            .remarks())
                    .containsExactly(steered + " The test leaves that out.");
            assertThatThrownBy(() -> CapturedTest.of(game.history, guard, 9, 10, "nothing", same))
                    .hasMessageStartingWith(steered);
            assertThat(same.judge(rested.test())).isEmpty();
        }
    }

    private static DryRun judge(TouchedGame game, String text) {
        return new DryRun(
                List.of(Document.of("game.wits.xml", text)),
                game.history.latest().version().sources().palette().read());
    }

    @Test
    void theTerminalHasTheSameTouches() throws Exception {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        try (TouchedGame game = new TouchedGame(project, Long.MAX_VALUE);
                DebugConnection terminal = new DebugConnection(game.announcement(), out)) {
            new DebugShell(terminal, out, out).converse(new BufferedReader(new StringReader("""
                    move guard-1 2 3
                    move guard-1 4 2
                    move 4 2
                    spawn dummy (Red) 7 4.2
                    hurt guard-1 10
                    noise 1 1 0
                    set self.position 6, 1
                    remove guard-1
                    """)), false);
        }
        assertThat(text.toString().lines())
                .endsWith(
                        "Moved guard-1 to (2, 3).",
                        "wits: That is in a wall, or off the map.",
                        "wits: write move AGENT X Y [HEIGHT]",
                        "Spawned dummy-1 at (7, 4.1).",
                        "Hurt guard-1 by 10.",
                        "Made a noise at (1, 1).",
                        "self.position = (6, 1)",
                        "Removed guard-1.",
                        "Detached.");
    }

    @Test
    void onAMeshABodyLandsOnTheStoreyThatIsShown() throws Exception {
        Path hall = project.resolve("hall");
        Files.createDirectory(hall);
        for (String file : List.of("storeys.obj", "storeys.wits.xml")) {
            Files.copy(Wits.ROOT.resolve("samples/kit/storeys").resolve(file), hall.resolve(file));
        }
        try (TouchedGame game = new TouchedGame(hall, Long.MAX_VALUE)) {
            long scout = game.idOf("scout");
            assertThat(game.done(id -> new Request.Move(id, scout, new Place(-10, 0, 2.0), false)))
                    .contains("(-10, 3, 0)");
            assertThat(game.done(id -> new Request.Spawn(id, "dummy (Red)", new Place(-10, 0, 0.0))))
                    .contains("(-10, 0, ");
            assertThat(game.refused(id -> new Request.Move(id, scout, at(90, 0), false)))
                    .contains("no floor");
            assertThat(game.refused(id -> new Request.SetVariable(id, "self.size", "5")))
                    .contains("too large");
            game.done(id -> new Request.Control(id, scout));
            game.send(new Request.Steer(0, -1));
            game.tick(10);
            assertThat(game.number("self.position.z")).isCloseTo(-2, within(0.1));
            assertThat(game.number("self.position.y")).isCloseTo(3, within(0.1));

            game.edit("storeys.obj", "\nv ", "\nv  ");
            assertThat(game.controls.needsRestart()).containsExactly("The level's mesh has changed.");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"yard.map", "yard.obj"})
    void aLockedDoorMovesWithItsMarkerAndGoesWithIt(String level) throws Exception {
        Files.writeString(project.resolve("yard.obj"), "v -1 -1 0\nv 10 -1 0\nv 10 5 0\nv -1 5 0\nf 1 2 3 4\n");
        String gate = "<Marker Name='gate' X='7' Y='1'/>";
        Files.writeString(project.resolve("game.wits.xml"), """
                <Wits Version="1">
                  <Scenario Name="Yard" Level="%s">
                    <Entity Name="keeper" X="1" Y="1" Behavior="Keeper"/>
                    <Entity Name="ahead" X="9" Y="1"/>
                    <Entity Name="aside" X="1" Y="4"/>
                    %s
                  </Scenario>
                  <Tree Name="Keeper">
                    <Parameter Name="Door" Type="String" Default="gate"/>
                    <Sequence><Action Type="LockDoor" Door="{Door}"/><Wait Duration="60s"/></Sequence>
                  </Tree>
                </Wits>""".formatted(level, gate));
        List<String> hidden = List.of("wallBetween(self, entity('ahead'))", "wallBetween(self, entity('aside'))");
        try (TouchedGame game = new TouchedGame(project, Long.MAX_VALUE)) {
            game.tick(2);
            assertThat(hidden).map(game::print).containsExactly("true", "false");
            String moved = "<Marker Name='gate' X='1' Y='3'/>";
            game.edit("game.wits.xml", gate, moved);
            assertThat(hidden).map(game::print).containsExactly("false", "true");
            game.edit("game.wits.xml", moved, "");
            assertThat(hidden).map(game::print).containsExactly("false", "false");
        }
    }

    @Test
    void theWorldFollowsItsScenarioOrSaysThatItNeedsARestart() throws Exception {
        try (TouchedGame game = new TouchedGame(project, Long.MAX_VALUE)) {
            game.tick(1);
            long guard = game.idOf("guard-1");
            game.done(id -> new Request.Move(id, guard, at(5, 2), false));
            game.edit("yard.map", "....@.....", ".....@@...");
            assertThat(game.print("self.position")).isNotEqualTo("(5, 2)");
            game.refused(id -> new Request.Move(id, guard, at(6, 2), false));
            game.done(id -> new Request.Move(id, guard, at(4, 2), false));

            game.done(id -> new Request.Move(id, guard, at(1, 1), false));
            game.edit("game.wits.xml", "\"beat\" X=\"9\" Y=\"0\"", "\"beat\" X=\"0\" Y=\"4\"");
            game.tick(25);
            assertThat(game.number("self.position.y"))
                    .as("it follows the moved route")
                    .isGreaterThan(2);

            game.edit(
                    "game.wits.xml", "respawnTime=\"1\"/>", "health=\"40\"/><Entity Name=\"crate\" X=\"8\" Y=\"4\"/>");
            assertThat(game.print("self.health")).isEqualTo("40");
            assertThat(game.print("entity('crate').position")).isEqualTo("(8, 4)");
            game.edit("game.wits.xml", "<Entity Name=\"crate\" X=\"8\" Y=\"4\"/>", "");
            assertThat(game.print("entity('crate')")).isEqualTo("null");
            assertThat(game.all(Report.Reloaded.class)).flatMap(LogLine::of).isEmpty();
            game.edit("game.wits.xml", "Speed=\"1\"", "Speed=\"2\"");
            assertThat(game.all(Report.Reloaded.class)).flatMap(LogLine::of).isNotEmpty();
            assertThat(game.controls.needsRestart()).isEmpty();
            assertThat(game.all(Report.Touched.class))
                    .filteredOn(touch -> touch.kind() == Report.Touched.Kind.SCENARIO)
                    .map(Report.Touched::text)
                    .containsExactly(
                            "Changed the level.",
                            "Changed the markers.",
                            "Added crate. Started guard-1 afresh.",
                            "Removed crate.");

            game.edit("game.wits.xml", "0.1s", "0.2s");
            game.edit("yard.map", "height 5\nwidth 10\nmap\n", "height 6\nwidth 10\nmap\n..........\n");
            assertThat(game.controls.needsRestart())
                    .containsExactly(
                            "The scenario's TickTime has changed.",
                            "The level's size, or the objects on it, have changed.");
            game.edit("game.wits.xml", "0.2s", "0.1s");
            assertThat(game.controls.needsRestart()).hasSize(1);
        }
    }

    @Test
    void atFullSpeedItPlaysTheSameGameAndNoTickIsMerged() throws Exception {
        int ticks = 1500;
        try (TouchedGame game = new TouchedGame(project, ticks)) {
            game.send(new Request.Continue());
            assertThat(Wits.call("run", project, "--ticks", ticks).out()).contains("trace " + game.played.get());
            while (game.history.latest().tick() < ticks) {
                game.next(Report.Frame.class);
            }
            assertThat(game.all(Report.Frame.class).stream()
                            .map(Report.Frame::tick)
                            .distinct())
                    .hasSize(ticks + 1);
        }
    }

    @Test
    void inSlowMotionAStepIsStillOneTick() throws Exception {
        try (TouchedGame game = new TouchedGame(project, Long.MAX_VALUE)) {
            game.send(new Request.SetSpeed(0.01));
            assertThat(game.next(Report.Trouble.class).message()).contains("from 0.1");
            game.send(new Request.SetSpeed(0.5));
            game.tick(3);
            assertThat(game.all(Report.Stopped.class)).map(Report.Stopped::tick).containsExactly(0L, 1L, 2L, 3L);
        }
    }
}
