package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.names.Symbol;
import dev.wits.workspace.refactor.Renames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenameSamplesTest {
    private static final String SUFFIX = "_2";
    private static final Document PALETTE = WitsCommand.sandboxPalette();

    @TempDir
    Path copy;

    private void copy(String sample) throws IOException {
        try (Stream<Path> files = Files.list(Wits.ROOT.resolve("samples").resolve(sample))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, copy.resolve(file.getFileName().toString()));
            }
        }
    }

    /** The digest is left out, since it holds the names. */
    private List<String> story() {
        Wits run = Wits.call("run", copy, "--ticks", 400);
        assertThat(run.code()).as(run.err()).isZero();
        return run.out().lines().filter(line -> !line.startsWith("trace ")).toList();
    }

    private static Renames renamesOf(Workspace workspace) {
        return new Renames(workspace.documents(), Project.declaredIn(workspace.documents(), PALETTE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "outpost",
                "horde",
                "football",
                "household",
                "skirmish",
                "kit/aiming",
                "kit/areas",
                "kit/melee",
                "kit/navmesh",
                "kit/paths",
                "kit/senses",
                "kit/steering"
            })
    void withEverythingRenamedASamplePlaysTheSameStory(String sample) throws IOException {
        copy(sample);
        assertThat(Wits.call("check", copy).out()).contains("no problems");
        List<String> before = story();
        Workspace workspace = Workspace.open(copy);
        Renames renames = renamesOf(workspace);
        List<String> names = renames.references().names().stream()
                .filter(name -> !name.contains("."))
                .toList();
        List<String> refused = new ArrayList<>();

        for (String name : names) {
            for (int left = renames.references().named(name).size(); left > 0; left--) {
                Optional<Symbol> symbol =
                        renames.references().named(name).stream().findFirst();
                try {
                    renames.rename(workspace, symbol.orElseThrow(), name + SUFFIX);
                    renames = renamesOf(workspace);
                } catch (EditRefused why) {
                    refused.add(name + ": " + why.getMessage());
                }
            }
        }

        assertThat(names).hasSizeGreaterThan(4);
        assertThat(refused).isEmpty();
        assertThat(workspace.save()).isEmpty();
        assertThat(Wits.call("check", copy).out()).contains("no problems");
        assertThat(story()).map(line -> line.replace(SUFFIX, "")).isEqualTo(before);
        if (Files.exists(copy.resolve("tests.wits.xml"))) {
            assertThat(Wits.call("test", copy).lastLine()).endsWith(" 0 failed");
        }
    }

    @Test
    void zombiesComeUnderTheirNewNameAndAMisspeltOneIsReported() throws IOException {
        copy("horde");

        assertThat(Wits.call("rename", copy, "Zombie", "Ghoul").out()).contains("director.wits.xml");
        assertThat(story()).anyMatch(line -> line.startsWith("Ghoul-"));

        Path director = copy.resolve("director.wits.xml");
        Files.writeString(director, Files.readString(director).replace("Kind=\"Ghoul\"", "Kind=\"Goul\""));
        assertThat(Wits.call("check", copy).out()).contains("director.wits.xml:", "did you mean 'Ghoul'?");
    }

    @Test
    void aNameOfTheTiledLevelIsRefusedWithItsPlace() throws IOException {
        copy("kit/paths");

        for (String name : List.of("gate", "portal", "market")) {
            Wits result = Wits.call("rename", copy, name, "other");
            assertThat(result.code()).isEqualTo(1);
            assertThat(result.err()).containsPattern("paths.tmx:\\d+").contains("Nothing was renamed");
        }
    }
}
