package dev.wits.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.TextEdits;
import dev.wits.workspace.edit.ValueEdits;
import dev.wits.workspace.form.Diagnosis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavingTest {
    private static final String FILE = "ai.wits.xml";
    private static final String TEXT = "<Wits>\n  <Tree Name=\"A\"/>\n</Wits>\n";
    private static final String THEIRS = TEXT.replace("A", "Theirs");
    private static final Address TREE = Address.ofFile(FILE).child(0);

    @TempDir
    Path temp;

    private Path folder;
    private Path file;
    private Workspace workspace;

    @BeforeEach
    void open() throws IOException {
        folder = Files.createDirectory(temp.resolve("project"));
        file = Files.writeString(folder.resolve(FILE), TEXT);
        workspace = Workspace.open(folder);
    }

    private void rename() {
        workspace.apply(ValueEdits.set(TREE, "Name", "Mine"));
    }

    @Test
    void savingLeavesOnlyTheFileAndUndoMakesItDirtyAgain() throws IOException {
        rename();
        assertThat(workspace.save()).isEmpty();
        assertThat(workspace.isDirty()).isFalse();
        assertThat(file).hasContent(TEXT.replace("A", "Mine"));
        assertThat(folder.toFile().list()).containsExactly(FILE);
        workspace.undo();
        assertThat(workspace.isDirty()).isTrue();
    }

    @Test
    void aFileChangedOnDiskIsOverwrittenOnlyOnRequest() throws IOException {
        rename();
        Files.writeString(file, THEIRS);
        assertThat(workspace.refresh()).isFalse();
        assertThat(workspace.save()).extracting(SaveFailure::changedOnDisk).containsExactly(true);
        assertThat(file).hasContent(THEIRS);
        assertThat(workspace.overwrite(FILE)).isEmpty();
        assertThat(file).content().contains("Mine");
    }

    @Test
    void aFailedSaveSaysWhyAndKeepsTheOldFileAndTheEdits() throws IOException {
        rename();
        Path away = Files.move(folder, temp.resolve("away"));
        assertThat(workspace.save())
                .singleElement()
                .extracting(SaveFailure::message)
                .asString()
                .contains(FILE, "its folder is gone");
        assertThat(away.resolve(FILE)).hasContent(TEXT);
        assertThat(workspace.isDirty()).isTrue();
        Files.move(away, folder);
        assertThat(workspace.save()).isEmpty();
        assertThat(file).content().contains("Mine");
    }

    @Test
    void aReadOnlyFileIsLeftAlone() {
        assertThat(file.toFile().setReadOnly()).isTrue();
        rename();
        assertThat(workspace.save())
                .singleElement()
                .extracting(SaveFailure::message)
                .asString()
                .contains("read-only");
        assertThat(file).hasContent(TEXT);
        assertThat(workspace.isDirty()).isTrue();
    }

    @Test
    void aFailedRenameLeavesNoDraftBehind() throws IOException {
        rename();
        Files.delete(file);
        Files.createDirectories(file.resolve("in-the-way"));
        assertThat(workspace.overwrite(FILE)).isPresent();
        assertThat(folder.toFile().list()).containsExactly(FILE);
    }

    @Test
    void savingKeepsPermissionsAndWritesThroughALink() throws IOException {
        assumeTrue(file.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path real = Files.move(file, temp.resolve("real.xml"));
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Files.createSymbolicLink(file, real);
        rename();
        assertThat(workspace.save()).isEmpty();
        assertThat(file).isSymbolicLink();
        assertThat(real).content().contains("Mine");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
    }

    @Test
    void uneditedFilesFollowTheDisk() throws IOException {
        rename();
        workspace.save();
        Files.writeString(file, THEIRS);
        Files.writeString(folder.resolve("new.wits.xml"), TEXT);
        assertThat(workspace.refresh()).isTrue();
        assertThat(workspace.documents()).extracting(Document::text).containsExactly(THEIRS, TEXT);
        assertThat(workspace.undoLabel()).hasValue("Load ai.wits.xml from disk");
        Files.delete(file);
        workspace.refresh();
        assertThat(workspace.documents()).extracting(Document::name).containsExactly("new.wits.xml");
    }

    @Test
    void aNewTreesFileIsWrittenOnlyIfTheTreeIsKept() {
        workspace.apply(DefinitionEdits.add(
                workspace.fileFor("Night watch"),
                ElementTemplate.of("Tree").with("Name", "Night watch").with("Blackboard", "")));
        workspace.undo();
        workspace.save();
        assertThat(folder.resolve("night-watch.wits.xml")).doesNotExist();
        workspace.redo();
        workspace.save();
        assertThat(folder.resolve("night-watch.wits.xml")).content().contains("  <Tree Name=\"Night watch\"/>\n");
    }

    @Test
    void aProjectOfOneFileKeepsItsTreesInThatFile() {
        assertThat(Workspace.open(file).fileFor("Other")).isEqualTo(FILE);
    }

    @Test
    void aFileThatCouldNotBeReadCannotBeEdited() {
        Workspace missing = Workspace.open(folder.resolve("missing.wits.xml"));
        assertThat(missing.documents().get(0).problem().orElseThrow().message()).contains("no such file");
        assertThatThrownBy(() -> missing.apply(TextEdits.retype("missing.wits.xml", "x")))
                .isInstanceOf(EditRefused.class);
    }

    @Test
    void anInvalidDraftReopensWholeWithItsProblems() {
        workspace.apply(ValueEdits.set(TREE, "Blackboard", "<nonsense & \"more\">"));
        workspace.save();
        Workspace again = Workspace.open(folder);
        assertThat(again.find(TREE).orElseThrow().value("Blackboard")).isEqualTo("<nonsense & \"more\">");
        assertThat(Diagnosis.of(again.documents(), Document.of("palette", "<Wits/>"))
                        .at(TREE))
                .hasSize(2);
    }
}
