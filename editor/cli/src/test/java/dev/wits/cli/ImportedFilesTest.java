package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.diagram.picture.Picture;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's files, from the folder of shared data if it is there. */
class ImportedFilesTest {
    private static final Path DATA = Wits.ROOT.resolve("../shared/data");

    @TempDir
    Path scratch;

    private static List<Path> filesIn(String folder) throws IOException {
        assumeTrue(Files.isDirectory(DATA.resolve(folder)));
        try (Stream<Path> files = Files.walk(DATA.resolve(folder))) {
            return files.filter(file -> file.toString().matches(".*\\.(xml|b?tree|b3|json)"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"btcpp", "gdxai", "behavior3"})
    void everyFileImportsIntoAProjectThatChecksAndIsDrawn(String folder) throws IOException {
        List<Path> files = filesIn(folder);
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            Path out = Files.createTempDirectory(scratch, "project");
            Wits result = Wits.call("import", file, "--out", out);
            if (file.endsWith("issue_3.xml")) {
                assertThat(result.out()).contains("issue_3.xml:3:5: error: ReceiveGuest: this tree is empty");
                continue;
            }
            Project project = Project.check(ProjectFiles.read(out), WitsCommand.sandboxPalette());
            assertThat(project.problems()).as(file + result.out()).noneMatch(Finding::isError);
            project.definitions(Definitions.TREE)
                    .forEach(tree -> assertThat(Picture.of(tree.element(), project.declarations()))
                            .isPresent());
        }
    }

    @Test
    void treesThatJoinAPaletteUseItsDeclarations() throws IOException {
        List<Path> files = filesIn("btcpp/nav2-v4");
        Wits.call("import", DATA.resolve("btcpp/nav2-v4/nav2_tree_nodes.xml"), "--out", scratch);
        for (int i = 0; i < files.size(); i++) {
            if (!files.get(i).endsWith("nav2_tree_nodes.xml")) {
                Wits result = Wits.call("import", files.get(i), "--out", scratch, "--name", "Tree" + i);
                assertThat(result.code()).as(result.out()).isZero();
            }
        }

        assertThat(Wits.call("check", scratch).code()).isZero();
        assertThat(scratch.resolve("Tree0.wits.xml")).content().doesNotContain("<ActionType");
    }
}
