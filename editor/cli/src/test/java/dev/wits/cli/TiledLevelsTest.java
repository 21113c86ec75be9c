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
}
