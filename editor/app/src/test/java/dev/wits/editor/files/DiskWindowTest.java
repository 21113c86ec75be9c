package dev.wits.editor.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.editor.GuardProject;
import dev.wits.editor.tree.TreePage;
import dev.wits.schema.xml.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that come from elsewhere: changed by another program, or imported. */
class DiskWindowTest extends GuardProject {
    private String textOf(String name) {
        return robot.bench()
                .session()
                .workspace()
                .document(name)
                .map(Document::text)
                .orElse("");
    }

    @Test
    void changesOnDiskAreLoadedAtOnceUnlessTheyClashWithEdits(@TempDir Path elsewhere) throws Exception {
        open(GUARD);
        Path level = Files.writeString(elsewhere.resolve("yard.map"), "#");
        String levelName = robot.read(() -> robot.bench()
                .session()
                .workspace()
                .attach("guard.wits.xml", folder.relativize(level).toString())
                .name());

        Files.writeString(file, GUARD.replace("Nap", "Doze"));
        robot.awaitText("Loaded changes from disk.");
        assertThat(robot.titles()).contains("Doze");
        Files.writeString(level, "##");
        robot.await("the level is loaded", () -> textOf(levelName).equals("##"));
        Files.writeString(
                Files.createDirectory(folder.resolve("more")).resolve("m.wits.xml"),
                "<Wits><Tree Name='Medic'/></Wits>");
        robot.awaitText("Medic");

        robot.clickOn(robot.card("Walk")).push(KeyCode.DELETE);
        Files.writeString(file, GUARD.replace("Nap", "Snooze"));
        robot.awaitText("Another program has changed guard.wits.xml");
        assertThat(robot.titles()).contains("Doze").doesNotContain("Walk");
        robot.clickOn("Discard my edits");
        assertThat(robot.titles()).contains("Snooze", "Walk");
    }

    @Test
    void anEditCanBeUndoneAfterAChangeOnDisk() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Walk")).push(KeyCode.DELETE);
        robot.saved(file);

        Files.writeString(file, GUARD.replace("Nap", "Doze"));

        robot.awaitText("Loaded changes from disk.");
        robot.clickOn("#undo");
        robot.awaitText("Undid: Load guard.wits.xml from disk");
        assertThat(robot.titles()).contains("Nap").doesNotContain("Walk");
        robot.clickOn("#undo");
        assertThat(robot.titles()).contains("Nap", "Walk");
    }

    @Test
    void aGraphComesBackOnceItsFileIsMendedOnDisk() throws Exception {
        open(GUARD);
        Files.writeString(file, GUARD.replace("</Wits>", ""));
        robot.await("the graph goes", () -> robot.bench().page(TreePage.class).isEmpty());

        Files.writeString(file, GUARD);

        robot.await("the graph shows", () -> robot.bench().page(TreePage.class).isPresent());
        assertThat(robot.titles()).contains("Nap");
    }

    @Test
    void theDefinitionIsSelectedIfTheSelectionGoesOnDisk() throws Exception {
        open(GUARD);
        robot.clickOn(robot.card("Walk"));

        Files.writeString(file, GUARD.replaceAll("(?s)(<Tree [^>]*>).*?</Tree>", "$1</Tree>"));

        robot.awaitText("Loaded changes from disk.");
        assertThat(robot.read(() -> robot.bench().session().selected()))
                .hasValueSatisfying(selected -> assertThat(selected.tag()).isEqualTo("Tree"));
    }

    @Test
    void anImportOpensWithItsWarningsAndIsOneStepToUndo(@TempDir Path elsewhere) throws Exception {
        open(GUARD);
        Path chart = Files.writeString(elsewhere.resolve("door.scxml"), """
                <scxml xmlns="http://www.w3.org/2005/07/scxml" xmlns:ui="urn:ui" version="1.0" name="Guard">
                  <state id="shut" ui:x="4"><transition event="push" target="open"/></state>
                  <state id="open"/>
                </scxml>""");

        robot.interact(() -> new ImportAction(robot.bench()).start(chart));
        robot.awaitText("has a Guard already");
        robot.fill("#new-name", "Door");
        robot.push(KeyCode.ENTER);
        robot.awaitText("Warning at line 2, column 3");
        robot.clickOn("OK");

        robot.settle();
        assertThat(robot.read(
                        () -> robot.bench().navigator().current().orElseThrow().title()))
                .isEqualTo("Door");
        assertThat(robot.read(
                        () -> robot.bench().session().diagnosis().project().hasErrors()))
                .isFalse();
        assertThat(robot.read(() -> textOf("door.wits.xml"))).contains("<State Name=\"shut\"");
        robot.clickOn("#undo");
        robot.await(
                "nothing is left of it",
                () -> !robot.bench().session().workspace().isDirty());
    }
}
