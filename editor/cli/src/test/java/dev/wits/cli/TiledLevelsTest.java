package dev.wits.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.world.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledLevelsTest {
    private static final Path LEVELS = Wits.ROOT.resolve("editor/cli/src/test/resources/dev/wits/cli/levels");
    private static final String NO_WALLS = "level.tmx:1:1: warning: nothing in this map is a wall";

    @TempDir
    Path scratch;

    /** Makes a project whose level has walls only if a Tiled project gives its class a default. */
    private Path project() throws IOException {
        Path project = Files.createDirectories(scratch.resolve("game/ai"));
        Files.copy(LEVELS.resolve("class-default/level.tmx"), project.resolve("level.tmx"));
        Files.writeString(project.resolve("a.wits.xml"), """
                <Wits>
                  <Scenario Name='S' Level='level.tmx'><Entity Name='hero' Behavior='A'/></Scenario>
                  <Tree Name='A'><Log When='wallBetween(self, vector(2, 0))' Message='A wall.'/></Tree>
                </Wits>""");
        return project;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class-default/level.tmx",
                "layer-offset/level.tmx",
                "old-json/level.json",
                "tile-offset/level.tmx",
                "tile-shapes/level.tmx",
                "tilted-wall/level.tmx"
            })
    void routesStopAtTheWallsThatTiledShows(String name) throws IOException {
        Path level = LEVELS.resolve(name);
        Wits result = Wits.call("route", level, "--scenarios", level.resolveSibling("rows.scen"));
        assertThat(result.out()).isEqualToNormalizingNewlines(Files.readString(level.resolveSibling("expected.txt")));
        assertThat(result.err()).isEmpty();
    }

    @Test
    void everyCommandThatLoadsAMapWithoutWallsWarnsOnce() throws IOException {
        Path project = project();
        Path bundle = scratch.resolve("ai.json");
        Wits.call("export", project, "--out", bundle);
        Path rows = LEVELS.resolve("class-default/rows.scen");

        assertThat(List.of(
                        Wits.call("check", project),
                        Wits.call("check", bundle),
                        Wits.call("run", project, "--ticks", 1),
                        Wits.call("route", project.resolve("level.tmx"), "--scenarios", rows)))
                .allSatisfy(result -> {
                    assertThat(result.code()).isZero();
                    assertThat(result.out() + result.err()).containsOnlyOnce(NO_WALLS);
                });
    }

    @Test
    void aGameIsWarnedInItsLogAndCanAsk() throws IOException {
        Path file = project().resolve("level.tmx");
        List<String> logged = new ArrayList<>();
        Logger log = Logger.getLogger("dev.wits.load");
        log.setFilter(record -> !logged.add(record.getMessage()));
        try {
            assertThat(Level.read(file).warnings()).singleElement().asString().contains(NO_WALLS);
        } finally {
            log.setFilter(null);
        }
        assertThat(logged).singleElement().asString().contains(NO_WALLS);
    }

    @Test
    void aBundleHasTheClassesThatItWasExportedWithAndNoOthers() throws IOException {
        Path project = project();
        Path without = scratch.resolve("game/without.json");
        Path with = scratch.resolve("far/with.json");
        Wits.call("export", project, "--out", without);
        Path classes =
                Files.copy(LEVELS.resolve("class-default/game.tiled-project"), scratch.resolve("game/a.tiled-project"));
        Wits.call("export", project, "--out", with);

        assertThat(Wits.call("run", without, "--ticks", 1).out())
                .contains("trace ")
                .doesNotContain("A wall.");
        Files.delete(classes);
        assertThat(Wits.call("run", with, "--ticks", 1).out()).contains("A wall.");
        assertThat(Wits.call("check", with).out()).contains("no problems");
    }
}
