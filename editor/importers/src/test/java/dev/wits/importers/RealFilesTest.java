package dev.wits.importers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.diagram.picture.DiagramImage;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other people's files, from the folder of shared data if it is there. */
class RealFilesTest extends ImportFixture {

    private static List<Path> filesIn(String folder) throws IOException {
        assumeTrue(Files.isDirectory(SHARED_DATA.resolve(folder)));
        try (Stream<Path> files = Files.walk(SHARED_DATA.resolve(folder))) {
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
            String problems = importFile(file, "");
            if (file.endsWith("issue_3.xml")) {
                assertRefused(problems, "issue_3.xml:3:5: error: ReceiveGuest: this tree is empty");
                continue;
            }
            Project project = project("<Wits/>");
            assertThat(project.problems()).as(file + problems).noneMatch(Finding::isError);
            project.definitions(Definitions.TREE)
                    .forEach(tree -> assertThat(DiagramImage.of(tree.element(), project.declarations()))
                            .isPresent());
        }
    }

    @Test
    void treesThatJoinAPaletteUseItsDeclarations() throws IOException {
        List<Path> files = filesIn("btcpp/nav2-v4");
        importFile(SHARED_DATA.resolve("btcpp/nav2-v4/nav2_tree_nodes.xml"), "");
        for (Path file : files) {
            if (!file.endsWith("nav2_tree_nodes.xml")) {
                neighbours.add(Document.of(neighbours.size() + ".wits.xml", written()));
                importFile(file, "Tree" + neighbours.size());
            }
        }

        assertThat(project("<Wits/>").problems()).noneMatch(Finding::isError);
        assertThat(neighbours.get(1).text()).doesNotContain("<ActionType");
        assertThat(neighbours).noneMatch(file -> file.text().contains("RateController2"));
    }
}
