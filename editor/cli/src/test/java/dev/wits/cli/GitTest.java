package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitTest {
    private static final String TREE = "<Wits><Tree Name='T'><Wait Duration='1s' Name='Rest'/></Tree></Wits>\n";

    @TempDir
    Path scratch;

    private Repository repository;
    private Path file;

    @BeforeEach
    void startAProject() throws IOException {
        Path project = scratch.resolve("it's 100% ours");
        assertThat(Wits.call("new", project).err()).isEmpty();
        repository = new Repository(project);
        file = Files.writeString(project.resolve("t.wits.xml"), TREE);
        repository.commit();
    }

    private boolean mergeBranches(String ours, String theirs) throws IOException {
        repository.git("checkout", "-b", "theirs");
        Files.writeString(file, theirs);
        repository.commit();
        repository.git("checkout", "-");
        Files.writeString(file, ours);
        repository.commit();
        return repository.git("merge", "--no-edit", "theirs");
    }

    @Test
    void gitMergesTwoBranchesThatEditOneLineOfATree() throws IOException {
        assertThat(mergeBranches(TREE.replace("1s", "2s"), TREE.replace("Rest", "Nap")))
                .isTrue();

        assertThat(file).hasContent(TREE.replace("1s", "2s").replace("Rest", "Nap"));
    }

    @Test
    void aConflictStopsTheMergeAndFailsTheCheck() throws IOException {
        assertThat(mergeBranches(TREE.replace("1s", "2s"), TREE.replace("1s", "3s")))
                .isFalse();

        assertThat(Wits.call("check", repository.folder()).out())
                .contains("disagrees over Duration (ours: '2s', theirs: '3s')", "1 error");
    }

    @Test
    void aFileThatIsNotWellFormedKeepsBothVersionsWhole() throws IOException {
        assertThat(mergeBranches(TREE.replace("1s", "2s"), "<Wits><Half")).isFalse();

        assertThat(file).content().contains("<<<<<<<", TREE.replace("1s", "2s"), "<Wits><Half");
    }

    @Test
    void diffComparesFoldersAndSaysWhatItCannotRead() throws IOException {
        Path copy = scratch.resolve("copy");
        repository.git("clone", ".", copy.toString());
        Files.writeString(file, TREE.replace("1s", "2s"));

        assertThat(Wits.call("diff", copy, repository.folder()).out().lines())
                .containsExactly("changed T/Rest: Duration \"1s\" → \"2s\"", "1 change");
        Files.writeString(file, "<Wits>");
        assertThat(Wits.call("diff", copy, repository.folder()).code()).isEqualTo(1);
    }
}
