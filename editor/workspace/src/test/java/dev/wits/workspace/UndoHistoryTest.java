package dev.wits.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.workspace.edit.Address;
import dev.wits.workspace.edit.ValueEdits;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Undo, while other programs change the files. */
class UndoHistoryTest {
    private static final String A = "a.wits.xml";
    private static final String B = "b.wits.xml";

    @TempDir
    Path folder;

    private Workspace workspace;

    @BeforeEach
    void open() throws IOException {
        Files.writeString(folder.resolve(A), tree("A"));
        Files.writeString(folder.resolve(B), tree("B"));
        workspace = Workspace.open(folder);
    }

    @Test
    void undoGoesBackThroughAChangeOnDiskAndRedoComesForward() throws IOException {
        renameAndSave(A, "Mine");
        changeOnDisk(A, tree("Theirs"));

        workspace.undo();
        assertThat(textOf(A)).isEqualTo(tree("Mine"));
        workspace.undo();
        assertThat(textOf(A)).isEqualTo(tree("A"));
        workspace.redo();
        workspace.redo();
        assertThat(textOf(A)).isEqualTo(tree("Theirs"));
        assertThat(workspace.isDirty()).isFalse();
    }

    @Test
    void theirWorkStaysUntilUndoHasToGoPastIt() throws IOException {
        renameAndSave(A, "First");
        renameAndSave(B, "Second");
        changeOnDisk(A, tree("Theirs"));

        workspace.undo();

        assertThat(textOf(B)).isEqualTo(tree("B"));
        assertThat(textOf(A)).isEqualTo(tree("Theirs"));
    }

    @Test
    void aFileThatWasNeverEditedIsNeverUndone() throws IOException {
        renameAndSave(A, "Mine");
        changeOnDisk(B, tree("Theirs"));

        workspace.undo();

        assertThat(workspace.undoLabel()).isEmpty();
        assertThat(textOf(B)).isEqualTo(tree("Theirs"));
    }

    @Test
    void aFileThatGoesAndComesBackLeavesNoStep() throws IOException {
        renameAndSave(A, "Mine");
        Files.delete(folder.resolve(A));
        workspace.refresh();
        changeOnDisk(A, tree("Mine"));

        workspace.undo();

        assertThat(textOf(A)).isEqualTo(tree("A"));
    }

    @Test
    void undoBringsBackADeletedFile() throws IOException {
        renameAndSave(A, "Mine");
        Files.delete(folder.resolve(A));
        workspace.refresh();

        workspace.undo();

        assertThat(workspace.save()).isEmpty();
        assertThat(folder.resolve(A)).hasContent(tree("Mine"));
    }

    @Test
    void anotherEncodingOnDiskDoesNotDamageEarlierSteps() throws IOException {
        renameAndSave(A, "Страж");
        String theirs = "<?xml version='1.0' encoding='ISO-8859-1'?>" + tree("Café");
        Files.writeString(folder.resolve(A), theirs, StandardCharsets.ISO_8859_1);
        workspace.refresh();

        workspace.undo();
        assertThat(textOf(A)).isEqualTo(tree("Страж"));
        workspace.undo();
        assertThat(textOf(A)).isEqualTo(tree("A"));
    }

    private static String tree(String name) {
        return "<Wits><Tree Name=\"" + name + "\"/></Wits>";
    }

    private void renameAndSave(String file, String name) {
        workspace.apply(ValueEdits.set(Address.ofFile(file).child(0), "Name", name));
        assertThat(workspace.save()).isEmpty();
    }

    private void changeOnDisk(String file, String text) throws IOException {
        Files.writeString(folder.resolve(file), text);
        assertThat(workspace.refresh()).isTrue();
    }

    private String textOf(String file) {
        return workspace.document(file).orElseThrow().text();
    }
}
