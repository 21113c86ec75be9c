package dev.wits.workspace.refactor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.scenario.CellRange;
import dev.wits.workspace.scenario.LevelCell;
import dev.wits.workspace.scenario.LevelEdits;
import dev.wits.workspace.scenario.LevelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopiedScenarioTest {
    private static final String MAP = "type octile\nheight 1\nwidth 3\nmap\n...\n";
    private static final Address YARD = Address.ofFile("a.wits.xml").child(0);

    @TempDir
    Path folder;

    private Workspace workspace;

    @BeforeEach
    void writeLevel() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("levels")).resolve("yard.map"), MAP);
    }

    private void open(String level) throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), "<Wits><Scenario Name='Yard' Level='" + level + "'/></Wits>");
        workspace = Workspace.open(folder);
    }

    private Pastes pastes() {
        return new Pastes(workspace, Project.declaredIn(workspace.documents(), Document.of("palette", "<Wits/>")));
    }

    private Element find(Address address) {
        return workspace.find(address).orElseThrow();
    }

    private String levelOf(Address scenario) {
        return new LevelFiles(workspace).of(find(scenario)).file().orElseThrow().name();
    }

    private void paint(Address scenario, int x) {
        workspace.apply(LevelEdits.paint(levelOf(scenario), List.of(CellRange.of(new LevelCell(x, 0))), true));
    }

    private Address duplicate() {
        return pastes().duplicate(List.of(find(YARD))).get(0);
    }

    @Test
    void theCopyStartsFromUnsavedWallsAndIsPaintedAlone() throws IOException {
        open("levels/yard.map");
        paint(YARD, 0);
        Address copy = duplicate();
        paint(copy, 2);

        assertThat(workspace.save()).isEmpty();

        assertThat(folder.resolve("levels/yard.map")).hasContent(MAP.replace("...", "@.."));
        assertThat(folder.resolve(levelOf(copy))).hasContent(MAP.replace("...", "@.@"));
    }

    @Test
    void oneUndoTakesBackTheCopyAndItsLevel() throws IOException {
        open("levels/yard.map");
        Address copy = duplicate();
        String level = levelOf(copy);

        workspace.undo();
        assertThat(workspace.isDirty()).isFalse();

        workspace.redo();
        assertThat(workspace.save()).isEmpty();
        assertThat(folder.resolve(level)).hasContent(MAP).isNotEqualTo(folder.resolve("levels/yard.map"));
    }

    @Test
    void aFileThatHasTheObviousNameIsLeftAlone() throws IOException {
        open("levels/yard.map");
        Path taken = Files.writeString(folder.resolve(levelOf(duplicate())), "someone's");
        open("levels/yard.map");

        Address copy = duplicate();

        assertThat(workspace.save()).isEmpty();
        assertThat(taken).hasContent("someone's");
        assertThat(folder.resolve(levelOf(copy))).hasContent(MAP);
    }

    @Test
    void pastedIntoAnotherFolderItStillGetsTheLevel() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("more")).resolve("b.wits.xml"), "<Wits></Wits>");
        open("levels/yard.map");

        Address copy = pastes().paste(ClipboardWriter.copy(List.of(find(YARD))), Address.ofFile("more/b.wits.xml"))
                .get(0);

        assertThat(find(copy).value("Level")).startsWith("../levels/").isNotEqualTo("../levels/yard.map");
        assertThat(workspace.document(levelOf(copy)).orElseThrow().text()).isEqualTo(MAP);
    }

    @Test
    void aScenarioThatWasCutKeepsItsLevel() throws IOException {
        Files.writeString(folder.resolve("a.wits.xml"), "<Wits></Wits>");
        workspace = Workspace.open(folder);

        pastes().paste("<Wits><Scenario Name='Yard' Level='levels/yard.map'/></Wits>", Address.ofFile("a.wits.xml"));

        assertThat(levelOf(YARD)).isEqualTo("levels/yard.map");
    }

    @Test
    void aTiledMapKeepsItsLetters() throws IOException {
        Files.writeString(
                folder.resolve("yard.tmx"), "<?xml version='1.0' encoding='ISO-8859-1'?><map class='é'/>", ISO_8859_1);
        open("yard.tmx");

        String level = levelOf(duplicate());
        workspace.save();

        assertThat(level).endsWith(".tmx");
        assertThat(folder.resolve(level))
                .content(UTF_8)
                .isEqualTo("<?xml version='1.0' encoding='UTF-8'?><map class='é'/>");
    }
}
