package dev.wits.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.edit.TextEdits;
import dev.wits.workspace.edit.ValueEdits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Unsaved work outlives the editor that held it. */
class BackupKeeperTest {
    private static final String FILE = OtherEditor.TREE.file();
    private static final String EDITED = OtherEditor.GUARD.replace("Guard", "Sentry");

    @TempDir
    Path project;

    @TempDir
    Path state;

    private final List<IOException> failures = new ArrayList<>();
    private Path file;
    private Workspace workspace;

    @BeforeEach
    void open() throws IOException {
        file = Files.writeString(project.resolve(FILE), OtherEditor.GUARD);
        workspace = Workspace.open(project);
    }

    private BackupKeeper backups() {
        return new BackupKeeper(state, project, failures::add);
    }

    private void rename() {
        workspace.apply(ValueEdits.set(OtherEditor.TREE, "Name", "Sentry"));
    }

    private void abandon() {
        try (BackupKeeper backups = backups()) {
            backups.keepSoon(workspace.unsaved());
        }
    }

    /** Opens the project afresh, and returns what the one backup holds. */
    private List<UnsavedEdits> reopen() {
        workspace = Workspace.open(project);
        List<Backup> found = backups().claimAbandoned();
        assertThat(found).hasSize(1);
        try (Backup backup = found.get(0)) {
            return backup.read().orElseThrow();
        }
    }

    private List<Path> stateFiles() throws IOException {
        try (Stream<Path> files = Files.walk(state)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    @Test
    void anotherEditorsWorkIsOfferedOnlyOnceItHasBeenKilled() throws Exception {
        Process other = new ProcessBuilder(OtherEditor.command("wait", project, state))
                .redirectErrorStream(true)
                .start();
        try {
            assertThat(other.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("edited");
            assertThat(backups().claimAbandoned()).isEmpty();
        } finally {
            other.destroyForcibly().waitFor();
        }

        List<UnsavedEdits> edits = reopen();
        assertThat(workspace.compareWithDisk(edits.get(0))).isEqualTo(UnsavedEdits.OnDisk.AS_IT_WAS);
        workspace.restore(edits);
        assertThat(file).hasContent(OtherEditor.GUARD);
        workspace.undo();
        assertThat(workspace.isDirty()).isFalse();
        workspace.redo();
        assertThat(workspace.save()).isEmpty();
        assertThat(file).hasContent(EDITED);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDiskThatFillsDuringASaveKeepsTheOldFileAndTheEdits() throws Exception {
        List<String> limited = new ArrayList<>(List.of("sh", "-c", "ulimit -f 8 && exec \"$@\"", "sh"));
        limited.addAll(OtherEditor.command("save", project, state));

        Process other = new ProcessBuilder(limited).redirectErrorStream(true).start();

        assertThat(new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("no backup", FILE + " was not saved: ", "check the disk", "still edited: true");
        assertThat(file).hasContent(OtherEditor.GUARD);
        assertThat(project.toFile().list()).containsExactly(FILE);
    }

    @Test
    void restoredEditsToAFileThatHasChangedSinceDoNotOverwriteItUnasked() throws IOException {
        rename();
        abandon();
        String theirs = OtherEditor.GUARD.replace("Guard", "Theirs");
        Files.writeString(file, theirs);

        List<UnsavedEdits> edits = reopen();
        assertThat(workspace.compareWithDisk(edits.get(0))).isEqualTo(UnsavedEdits.OnDisk.CHANGED);
        workspace.restore(edits);

        assertThat(workspace.clashes()).containsExactly(FILE);
        assertThat(workspace.save()).singleElement().matches(SaveFailure::changedOnDisk);
        assertThat(file).hasContent(theirs);
        workspace.keepEdits(FILE);
        assertThat(workspace.clashes()).isEmpty();
        assertThat(workspace.save()).isEmpty();
        assertThat(file).hasContent(EDITED);
    }

    @Test
    void aFileThatHasGoneComesBackInItsOwnEncoding() throws IOException {
        String latin = "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<!-- é -->\r\n" + OtherEditor.GUARD;
        Files.writeString(file, latin, StandardCharsets.ISO_8859_1);
        workspace.refresh();
        rename();
        abandon();
        Files.delete(file);

        List<UnsavedEdits> edits = reopen();
        assertThat(workspace.compareWithDisk(edits.get(0))).isEqualTo(UnsavedEdits.OnDisk.GONE);
        workspace.restore(edits);

        assertThat(workspace.save()).isEmpty();
        assertThat(file).hasBinaryContent(latin.replace("Guard", "Sentry").getBytes(StandardCharsets.ISO_8859_1));
    }

    @Test
    void aNewFileAndALevelThatWereNeverSavedComeBack() {
        workspace.apply(DefinitionEdits.add(
                workspace.fileFor("Medic"), ElementTemplate.of("Tree").with("Name", "Medic")));
        workspace.apply(TextEdits.retype(workspace.attach(FILE, "yard.map").name(), "#..#\n"));
        assertThat(workspace.isDirty(FILE)).isFalse();
        assertThat(workspace.isDirtyWithAttachments(FILE)).isTrue();
        abandon();

        List<UnsavedEdits> edits = reopen();
        assertThat(edits).map(workspace::compareWithDisk).containsOnly(UnsavedEdits.OnDisk.NEVER_SAVED);
        workspace.restore(edits);

        assertThat(workspace.documents()).map(Document::name).containsExactly(FILE, "medic.wits.xml");
        assertThat(workspace.save()).isEmpty();
        assertThat(project.resolve("medic.wits.xml")).content().contains("<Tree Name=\"Medic\"");
        assertThat(project.resolve("yard.map")).hasContent("#..#\n");
    }

    @Test
    void editsThatWereSavedJustBeforeTheCrashAreKnownToBeOnDisk() {
        rename();
        abandon();
        workspace.save();

        UnsavedEdits edits = reopen().get(0);

        assertThat(workspace.compareWithDisk(edits)).isEqualTo(UnsavedEdits.OnDisk.UP_TO_DATE);
    }

    @Test
    void twoEditorsKeepACopyEachAndOnlyOneAtATimeIsOfferedThem() {
        rename();
        abandon();
        abandon();

        List<Backup> found = backups().claimAbandoned();
        assertThat(found).hasSize(2);
        assertThat(backups().claimAbandoned()).isEmpty();

        found.get(0).delete();
        found.get(1).close();
        assertThat(reopen()).map(UnsavedEdits::file).containsExactly(FILE);
    }

    @Test
    void savingLeavesNothingBehind() throws IOException {
        try (BackupKeeper backups = backups()) {
            rename();
            backups.keepSoon(workspace.unsaved());
            backups.flush();
            assertThat(stateFiles()).isNotEmpty();
            workspace.save();
            backups.keepSoon(workspace.unsaved());
        }

        assertThat(stateFiles()).isEmpty();
    }

    @Test
    void aCopyThatIsCutShortAnywhereReadsAsNothing() throws IOException {
        rename();
        abandon();
        Path copy = stateFiles().stream()
                .filter(path -> path.toString().endsWith(".edits"))
                .findFirst()
                .orElseThrow();
        byte[] whole = Files.readAllBytes(copy);

        try (Backup backup = backups().claimAbandoned().get(0)) {
            for (int length = 0; length < whole.length; length++) {
                Files.write(copy, Arrays.copyOf(whole, length));
                assertThat(backup.read()).isEmpty();
            }
        }
    }

    @Test
    void aStateFolderThatCannotBeWrittenIsReported() throws IOException {
        Files.writeString(state.resolve("unsaved"), "in the way");
        rename();

        abandon();

        assertThat(failures).hasSize(1);
        assertThat(backups().claimAbandoned()).isEmpty();
    }

    @Test
    void aChangeOnDiskThatComesToTheSameAsTheEditsIsNoClash() throws IOException {
        rename();
        Files.writeString(file, EDITED);

        workspace.refresh();

        assertThat(workspace.clashes()).isEmpty();
        assertThat(workspace.isDirty()).isFalse();
    }
}
