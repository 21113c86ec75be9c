package dev.wits.editor.scoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.WindowTest;
import dev.wits.editor.target.MapView;
import dev.wits.editor.target.TargetPage;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Document;
import dev.wits.testkit.TestResult;
import dev.wits.testkit.TestRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Building a utility selector and a picker from nothing, with mouse and keyboard, and running what was saved. */
class ScoringEditingTest extends WindowTest {

    @Test
    void aUtilitySelectorIsBuiltTunedAndRun() throws Exception {
        robot.open(folder);
        robot.create("utility selector", "Mood");
        robot.search("option");
        robot.fill("#field-Name", "Idle");
        robot.fill("#field-Weight", "0.4");
        robot.doubleClick(robot.card("Idle"));
        robot.settle();
        assertThat(robot.read(() -> robot.graph().isInset())).isTrue();
        robot.search("wander");
        robot.push(KeyCode.ALT, KeyCode.UP);

        // The consideration starts in the wrong option, and is dragged to the right one.
        robot.clickOn(robot.card("Idle"));
        robot.search("distance");
        robot.search("heal");
        robot.carry(robot.card("Distance"), robot.card("Heal"));
        robot.carry(robot.card("Heal"), robot.card("Idle", 0.5, 0.1));
        assertThat(robot.titles()).containsExactly("Heal", "Distance", "about: nearest enemy", "Idle");
        robot.awaitText("Heal is chosen");

        Path file = folder.resolve("mood.wits.xml");
        String before = robot.saved(file);
        robot.clickOn(robot.card("Distance"));
        robot.awaitText("Straight, falling");
        assertThat(robot.read(() -> robot.lookup("#choose-target").<Node>query().lookupAll(".list-cell").stream()
                        .map(cell -> ((Labeled) cell).getText())
                        .toList()))
                .contains("nearest enemy");
        robot.settle();
        CurveEditor curve = robot.lookup("#curve-editor").query();
        robot.carry(robot.read(() -> curve.toScreen(1, 0)), robot.read(() -> curve.toScreen(0.5, -0.05)));
        robot.awaitText("Idle is chosen");
        robot.shortcut(KeyCode.Z);
        assertThat(robot.saved(file)).isEqualTo(before);
        robot.shortcut(KeyCode.Y);
        robot.awaitText("Idle is chosen");
        String tuned = robot.saved(file);

        Point2D thumb = robot.point("#input-distance-to-nearest-enemy .thumb").query();
        robot.carry(thumb, thumb.add(-45, 0));
        robot.awaitText("Heal is chosen");
        assertThat(robot.saved(file)).isEqualTo(tuned);

        // Before its curve was dragged, Heal would still have won at 8 m.
        assertPasses("""
                <Test Name="t" Behavior="Mood">
                  <Mock Type="*" Returns="Running"/>
                  <Entity Name="self" Side="Blue"/><Entity Name="foe" Side="Red" X="3"/>
                  <Tick/><Expect Chosen="Heal"/>
                  <Entity Name="foe" X="8"/>
                  <Tick/><Expect Chosen="Idle"/>
                </Test>""");

        aSetIsMadeIncludedAndEntered();
    }

    private void aSetIsMadeIncludedAndEntered() throws Exception {
        robot.create("option set", "Chores");
        robot.search("wander");
        robot.fill("#field-Weight", "2");
        robot.create("utility selector", "Day");
        robot.search("chores");
        robot.awaitText("Wander is chosen");
        robot.search("heal");
        robot.carry(robot.card("Heal"), robot.card("Chores", 0.5, 0.1));
        assertThat(robot.titles()).containsExactly("Heal", "Chores");
        assertThat(robot.saved(folder.resolve("day.wits.xml")))
                .containsPattern("(?s)</Option>.*<Include Set=\"Chores\"");

        robot.doubleClick(robot.card("Chores"));
        assertThat(robot.titles()).containsExactly("Wander");
    }

    @Test
    void aPickerIsBuiltTriedOnTheMapAndRun() throws Exception {
        robot.open(folder);
        robot.create("target", "Prey");
        for (String part : List.of("side", "circle", "visible", "distance")) {
            robot.search(part);
        }
        assertThat(robot.titles())
                .containsExactly("Entities", "Enemies", "Within 10 m", "In sight", "Pick the best", "Distance");
        robot.awaitText("Picks A");
        assertThat(remarks()).contains("rules out C", "rules out E", "rules out D");

        Path file = folder.resolve("prey.wits.xml");
        String built = robot.saved(file);
        MapView map = robot.lookup("#target-map").query();
        robot.carry(robot.read(() -> map.toScreen(10, 9)), robot.read(() -> map.toScreen(0, 4)));
        robot.awaitText("Picks E");
        robot.clickOn("#input-Hidden");
        robot.awaitText("“In sight” rules out E");
        assertThat(remarks()).contains("rules out C", "rules out none", "rules out D, E");
        assertThat(robot.saved(file)).isEqualTo(built);

        robot.search("first");
        robot.search("self");
        robot.clickOn(robot.card("Distance"));
        robot.search("not");
        robot.carry(robot.card("Distance"), robot.card("Not"));
        assertThat(remarks()).contains("not tried");
        assertThat(robot.saved(file)
                        .replaceAll("(<\\w+)[^>]*( Type=\"\\w+\")[^>]*>", "$1$2>")
                        .replaceAll("\\s*\n\\s*", ""))
                .contains(
                        "<Target Type=\"First\"><Target Type=\"EntityPicker\">",
                        "<Consideration Type=\"Not\"><Consideration Type=\"Distance\">",
                        "<Target Type=\"Self\">");
        robot.shortcut(KeyCode.Z);
        robot.shortcut(KeyCode.Z);

        robot.create("tree", "Hunt");
        robot.search("shoot");
        robot.menu("Graph", "Edit target");
        robot.awaitText("TRY IT");
        robot.search("named entity");
        robot.awaitText("No preview yet");
        robot.search("prey");
        assertThat(robot.saved(folder.resolve("hunt.wits.xml"))).contains("Type=\"Reference\"", "TargetName=\"Prey\"");

        assertPasses("""
                <Test Name="t" Behavior="Hunt">
                  <Mock Type="Shoot" Returns="Running"/>
                  <Entity Name="self" Side="Blue"/><Entity Name="friend" Side="Blue" X="1"/>
                  <Entity Name="lurker" Side="Red" X="2" Hidden="true"/>
                  <Entity Name="far" Side="Red" X="9"/><Entity Name="near" Side="Red" X="4"/>
                  <Tick/><Expect Started="Shoot" At="{entity('near')}"/>
                </Test>""");
    }

    private Collection<String> remarks() {
        robot.await(
                "the preview is done",
                () -> robot.bench().page(TargetPage.class).orElseThrow().isScored());
        return robot.read(() -> robot.bench()
                .page(TargetPage.class)
                .orElseThrow()
                .scores()
                .remarks()
                .values());
    }

    private void assertPasses(String test) {
        List<Document> files = new ArrayList<>(ProjectFiles.read(folder));
        files.add(Document.of("test.wits.xml", "<Wits>" + test + "</Wits>"));
        assertThat(TestRunner.run(Project.check(files, Document.of("sandbox", Sandbox.palette())), name -> true))
                .containsExactly(new TestResult("t", Optional.empty(), Map.of()));
    }

    @Test
    void aRegionIsReshapedOnTheMap() throws Exception {
        Files.writeString(folder.resolve("a.wits.xml"), """
                <Wits><Target Name="Intruder" Type="EntityPicker">
                  <Filters><Filter Type="Region" Region="yard"/></Filters>
                </Target></Wits>""");
        robot.open(folder);
        robot.clickOn(robot.awaitText("Intruder"));
        robot.awaitText("Picks A");
        MapView map = robot.lookup("#target-map").query();

        robot.carry(robot.read(() -> map.toScreen(7, 8)), robot.read(() -> map.toScreen(-2, 8)));

        robot.awaitText("Picks B");
    }
}
