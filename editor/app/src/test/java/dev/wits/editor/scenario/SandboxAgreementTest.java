package dev.wits.editor.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.diagram.scenario.ScenarioDiagram;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.form.ProjectOutline;
import dev.wits.workspace.scenario.LevelCheck;
import dev.wits.workspace.scenario.LevelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor checks placements by itself, since it may not depend on any one game. It must agree with the sandbox. */
class SandboxAgreementTest {
    private static final String LEVEL = "type octile\nheight 3\nwidth 4\nmap\n@.GO\nST..\n..W.\n";

    @Test
    void thePageFlagsJustWhatTheSandboxRefuses(@TempDir Path folder) throws IOException {
        StringBuilder xml = new StringBuilder("<Wits><Scenario Name='S' Level='a.map'>\n");
        List<Double> steps = List.of(-0.51, -0.5, 0.0, 0.49, 0.5, 1.0, 1.5, 2.49, 2.5, 3.0, 3.5);
        for (double x : steps) {
            for (double y : steps) {
                xml.append("<Marker Name='" + x + " " + y + "' X='" + x + "' Y='" + y + "'/>\n");
            }
        }
        Files.writeString(
                folder.resolve("a.wits.xml"),
                xml + "<Region Name='r' Corners='-9, -9; 9, -9; 0, 9'/></Scenario></Wits>");
        Files.writeString(folder.resolve("a.map"), LEVEL);
        Workspace workspace = Workspace.open(folder);
        Element scenario =
                new ProjectOutline(workspace.documents()).definitions().get(0);
        SourcedGround ground = SourcedGround.read(new LevelFiles(workspace).of(scenario), () -> 0, brush -> {});

        List<String> refused = Sandbox.check(folder).stream()
                .map(problem -> problem.message().replaceAll(";.*", "").replace("the map", "the level"))
                .toList();
        assertThat(ScenarioDiagram.of(scenario, ground).misplaced())
                .hasSizeBetween(40, 100)
                .extracting(token -> "\"" + token.title() + "\" is " + token.objection())
                .containsExactlyElementsOf(refused);
        assertThat(LevelCheck.of(workspace).findings())
                .extracting(finding -> finding.message().replaceAll(";.*", ""))
                .containsExactlyElementsOf(refused);
    }
}
