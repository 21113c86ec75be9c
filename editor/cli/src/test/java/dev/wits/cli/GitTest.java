package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.workspace.compare.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitTest {
    private static final String TREE = "<Wits><Tree Name='T'><Wait Duration='1s' Name='Rest'/></Tree></Wits>\n";

    @TempDir
    Path scratch;

    private Repository repository;
    private Path launcher;
    private Path file;

    @BeforeEach
    void startAProject() throws IOException {
        launcher = scratch.resolve("wits");
        String words =
                Wits.command(List.of()).stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        Files.writeString(launcher, "#!/bin/sh\nexec " + words + " \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        System.setProperty("wits.launcher", launcher.toString());

        Path project = scratch.resolve("it's 100% ours");
        assertThat(Wits.call("new", project).err()).isEmpty();
        repository = new Repository(project);
        file = Files.writeString(project.resolve("t.wits.xml"), TREE);
        repository.commit();
    }

    @AfterEach
    void forgetTheLauncher() {
        System.clearProperty("wits.launcher");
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
    void gitMergesTwoBranchesThatEditOneLineOfATreeAlsoWithoutALauncher() throws IOException {
        forgetTheLauncher();
        assertThat(Wits.call("merge", "--install", repository.folder()).code()).isZero();
        Files.delete(launcher);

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
    void branchesThatMergedEachOtherAndSettledAConflictInTwoWaysConflict() throws IOException {
        assertThat(mergeBranches(TREE.replace("1s", "2s"), TREE.replace("1s", "3s")))
                .isFalse();
        repository.git("tag", "before");
        Files.writeString(file, TREE.replace("1s", "2s"));
        repository.commit();
        repository.git("checkout", "theirs");
        assertThat(repository.git("merge", "before")).isFalse();
        Files.writeString(file, TREE.replace("1s", "3s"));
        repository.commit();

        assertThat(repository.git("merge", "--no-edit", "-")).isFalse();

        assertThat(file).content().containsOnlyOnce("<Conflict").contains("Ours=\"3s\" Theirs=\"2s\"");
    }

    @Test
    void ifWitsCannotRunTheFileHoldsBothVersionsBetweenMarkers() throws IOException {
        Files.delete(launcher);

        assertThat(mergeBranches(TREE.replace("1s", "2s"), TREE.replace("Rest", "Nap")))
                .isFalse();

        assertThat(file)
                .content()
                .containsSubsequence(
                        "<<<<<<<", TREE.replace("1s", "2s"), "=======", TREE.replace("Rest", "Nap"), ">>>>>>>");
    }

    @Test
    void aBareDriverGetsItsGuardAtTheFirstMerge() throws IOException {
        Git git = new Git(repository.folder());
        String guarded = git.line("config", "merge.wits.driver").orElseThrow();
        repository.git("config", "merge.wits.driver", guarded.substring(guarded.indexOf('\''), guarded.indexOf(" &&")));

        assertThat(mergeBranches(TREE.replace("1s", "2s"), TREE.replace("Rest", "Nap")))
                .isTrue();

        assertThat(git.line("config", "merge.wits.driver")).contains(guarded);
    }

    @Test
    void aRenameInOneFileAndANewUseInAnotherAreNotCommitted() throws IOException {
        repository.git("checkout", "-b", "theirs");
        Files.writeString(file.resolveSibling("u.wits.xml"), "<Wits><Tree Name='U'><Run Behavior='T'/></Tree></Wits>");
        repository.commit();
        repository.git("checkout", "-");
        Files.writeString(file, TREE.replace("'T'", "'Renamed'"));
        repository.commit();

        assertThat(repository.git("merge", "--no-edit", "theirs")).isFalse();

        assertThat(repository.git("rev-parse", "--verify", "MERGE_HEAD")).isTrue();
        assertThat(Wits.call("check", repository.folder()).out()).contains("u.wits.xml", "1 error");
    }

    @Test
    void aHookOfTheRepositorysOwnIsLeftAlone() throws IOException {
        Path hook = Files.writeString(repository.folder().resolve(".git/hooks/pre-merge-commit"), "#!/bin/sh\n");

        assertThat(Wits.call("merge", "--install", repository.folder()).out()).contains("wits merge --verify");

        assertThat(hook).hasContent("#!/bin/sh\n");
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
