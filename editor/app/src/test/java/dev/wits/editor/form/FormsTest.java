package dev.wits.editor.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.Library;
import dev.wits.editor.WindowTest;
import dev.wits.runtime.Agent;
import dev.wits.runtime.Body;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.World;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.edit.Address;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

/** The forms and the Tests panel, worked with the mouse and the keyboard. */
class FormsTest extends WindowTest {
    private static final String GUARD = """
            <Wits Version="1">
              <Blackboard Name="Soldier">
                <Variable Name="health" Type="Float" Default="100"/>
                <Variable Name="ammo" Type="Int"/>
                <Variable Name="alarm" Type="Bool"/>
              </Blackboard>
              <Enum Name="Mood" Values="Calm, Cross"/>
              <Tree Name="Guard" Blackboard="Soldier">
                <Action Type="Wander"/>
              </Tree>
              <Test Name="starts whole" Behavior="Guard">
                <Expect That="health == 100"/>
              </Test>
              <Test Name="strolls" Behavior="Guard">
                <Mock Type="*" Returns="Running"/>
                <Tick/>
                <Expect Trace="abort:Wander"/>
                <Tick Count="3"/>
              </Test>
              <Weather Kind="rain"><Cloud Height="3"/></Weather>
            </Wits>
            """;

    private Path openGuard() throws Exception {
        Path file = Files.writeString(folder.resolve("guard.wits.xml"), GUARD);
        robot.open(folder);
        return file;
    }

    private void turnTo(Predicate<Element> wanted) {
        robot.interact(() -> robot.bench()
                .navigator()
                .open(
                        Address.of(robot.bench().session().outline().definitions().stream()
                                .filter(wanted)
                                .findFirst()
                                .orElseThrow()),
                        List.of()));
        robot.settle();
    }

    private void turnTo(String name) {
        turnTo(definition -> definition.value("Name").equals(name));
    }

    /** Finds something in the form in front. */
    private Node inForm(String query) {
        Callable<Optional<Node>> find =
                () -> robot.bench().page(FormPage.class).map(page -> page.node().lookup(query));
        robot.settle();
        robot.await("the form has " + query, () -> find.call().isPresent());
        return robot.read(find).orElseThrow();
    }

    private Node inRow(int index, String query) {
        robot.settle();
        return robot.read(() -> robot.bench()
                .page(FormPage.class)
                .orElseThrow()
                .rows()
                .get(index)
                .lookup(query));
    }

    private void fill(Node box, String text) {
        robot.clickOn(box).push(KeyCode.SHORTCUT, KeyCode.A).write(text);
    }

    private void addFromPalette(String entry) {
        robot.fill("#palette-filter", entry);
        robot.push(KeyCode.ENTER);
        robot.settle();
    }

    private Point2D topOf(Node node) {
        return robot.read(() -> node.localToScreen(6, 1));
    }

    @Test
    void fromAnEmptyProjectTheFormsMakeAnArchetypeThatPassesItsTestInTheRuntime() throws Exception {
        robot.open(folder);
        robot.create("blackboard", "Soldier");
        addFromPalette("Float");
        robot.write("health");
        fill(inRow(0, "#cell-Default"), "100");
        fill(inRow(0, "#cell-Comment"), "Dead at 0");

        robot.create("tree", "Guard");
        robot.search("wait for");
        robot.fill("#field-Event", "hit");
        robot.search("set");
        robot.fill("#field-Variable", "health");
        robot.fill("#field-Value", "health - event.damage");

        robot.create("event", "hit");
        addFromPalette("Float");
        robot.write("damage");

        robot.create("archetype", "Grunt");
        addFromPalette("health");
        robot.write("80");
        addFromPalette("New variant");
        robot.write("Hard");
        addFromPalette("health");
        robot.write("health * 2");

        robot.create("test", "takes a hit");
        robot.clickOn(inForm("#change-setup"));
        fill(inForm("#cell-Variant"), "Hard");
        robot.clickOn(inForm("#change-setup"));
        addFromPalette("Send an event");
        robot.write("hit");
        fill(inRow(2, "#field-damage"), "10");
        addFromPalette("Tick");
        addFromPalette("Expect that");
        robot.write("health == 150");
        robot.menu("Run", "Run this test");
        robot.awaitText("All that it expects is so");

        assertThat(robot.saved(folder.resolve("soldier.wits.xml"))).contains("<Comment>Dead at 0</Comment>");
        assertThat(folder.resolve("grunt-tests.wits.xml")).content().contains("That=\"health == 150\"");
        Library library = Library.builder().load(folder).build();
        Simulation game = library.simulate(World.EMPTY, 1);
        game.useVariant("Hard");
        Agent grunt = game.spawn("Grunt", new Body() {});
        grunt.send("hit").with("damage", 25.0);
        game.tick(0.1);
        assertThat(library.floatKey("Soldier", "health").get(grunt)).isEqualTo(135);
    }

    @Test
    void rowsAreMovedCopiedAndDeletedInPlaceAndUndoGivesBackTheSameText() throws Exception {
        Path file = openGuard();
        turnTo("Soldier");
        robot.clickOn(inRow(0, "#cell-Default")).push(KeyCode.ALT, KeyCode.DOWN);
        robot.carry(topOf(inRow(2, ".grip")), topOf(inRow(0, ".grip")));
        robot.clickOn(inRow(1, ".duplicate"));
        robot.push(KeyCode.UP).push(KeyCode.DELETE);
        turnTo("Mood");
        robot.clickOn(inForm("#form-add-value")).write("Shy,Bold").push(KeyCode.ALT, KeyCode.UP);
        turnTo(definition -> definition.is("Weather"));
        robot.awaitText("Height: 3");
        robot.clickOn(inForm("#delete-definition"));

        assertThat(robot.saved(file))
                .containsSubsequence("\"alarm\"", "\"ammo2\"", "\"health\"", "Values=\"Calm, Cross, Bold, Shy\"")
                .doesNotContain("\"ammo\"", "Weather");
        while (robot.read(() -> robot.bench().session().workspace().undoLabel().isPresent())) {
            robot.shortcut(KeyCode.Z);
        }
        assertThat(robot.saved(file)).isEqualTo(GUARD);
    }

    @Test
    void keysThatComeBeforeANewBoxIsFirstDrawnAreNotLost() throws Exception {
        Path file = openGuard();
        turnTo("Mood");
        robot.clickOn(inForm("#form-add-value"));

        robot.interact(() -> "Shy,Bold"
                .chars()
                .forEach(letter -> robot.stage()
                        .getScene()
                        .getFocusOwner()
                        .fireEvent(new KeyEvent(
                                KeyEvent.KEY_TYPED,
                                Character.toString(letter),
                                "",
                                KeyCode.UNDEFINED,
                                false,
                                false,
                                false,
                                false))));

        assertThat(robot.saved(file)).contains("Calm, Cross, Shy, Bold");
    }

    @Test
    void aFailingTestLeadsToItsStepOnceTheProjectHasNoErrors() throws Exception {
        Path file = openGuard();
        robot.shortcut(KeyCode.T);
        robot.awaitText("The project has 1 error, so no test can run");
        turnTo(definition -> definition.is("Weather"));
        robot.clickOn(inForm("#delete-definition"));

        robot.shortcut(KeyCode.T);
        robot.awaitText("Tests (1 failed, 1 passed)");
        robot.clickOn(robot.awaitText("Step 3: Expect Wander to be aborted"));
        robot.awaitText("Failed here. Instead, Wander started and ticked.");
        assertThat(robot.read(
                        () -> robot.bench().session().selected().orElseThrow().value("Trace")))
                .isEqualTo("abort:Wander");

        robot.clickOn(inRow(2, "#expect-instead"));
        robot.awaitText("Tests (2 passed, out of date)");
        robot.shortcut(KeyCode.T);
        robot.awaitText("Tests (2 passed)");
        assertThat(file).hasContent(GUARD);
    }

    @Test
    void theGamesDeclarationsAndTheProjectsSettingsAreMadeOnRequest() throws Exception {
        robot.open(folder);
        robot.menu("File", "New", "New game declaration…");
        robot.clickOn(robot.awaitText("Function")).clickOn("OK");
        robot.fill("#new-name", "isNight");
        robot.push(KeyCode.ENTER);
        robot.awaitText("FUNCTION TYPE");
        fill(inForm("#cell-Type"), "Bool");
        robot.shortcut(KeyCode.COMMA);
        fill(inForm("#cell-Palettes"), "None");
        robot.shortcut(KeyCode.COMMA);

        assertThat(robot.saved(folder.resolve("project.wits.xml")))
                .containsOnlyOnce("<Project")
                .contains("Palettes=\"None\"");
        assertThat(folder.resolve("palette.wits.xml"))
                .content()
                .contains("<FunctionType Name=\"isNight\" Type=\"Bool\"/>");
    }
}
