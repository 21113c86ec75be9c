package dev.wits.level.tiled;

import static dev.wits.level.Maps.pictureOf;
import static dev.wits.level.Maps.warningsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.wits.level.LevelReader;
import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What objects, tiles and layers take from classes and templates. */
class TiledClassesTest {
    private static final String PROJECT = """
            {"propertyTypes": [
              {"name": "Rock", "type": "class", "useAs": ["layer", "object", "tile"],
               "members": [{"name": "solid", "value": true}, {"name": "cost", "value": 0}]},
              {"name": "Mud", "type": "class", "useAs": ["object"], "members": [{"name": "cost", "value": 4}]},
              {"name": "door", "type": "class", "useAs": ["object"], "members": [{"name": "locked", "value": true}]},
              {"name": "Mood", "type": "enum", "values": ["calm"]}]}""";
    private static final String ROCK = "<objectgroup><object type='Rock' width='8' height='8'/></objectgroup>";

    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return Files.writeString(file, text);
    }

    private LevelData read(String content) throws IOException, LevelException {
        return LevelReader.read(
                write("maps/a.tmx", "<map width='2' height='1' tilewidth='8' tileheight='8'>" + content + "</map>"),
                LevelReader.DISK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @. | <objectgroup><object type='Rock' width='8' height='8'/></objectgroup>
            4. | <objectgroup><object class='Mud' width='8' height='8'/></objectgroup>
            .. | <objectgroup><object class='Rock' width='8' height='8'><properties><property name='solid' value='false'/></properties></object></objectgroup>
            .@ | <layer class='Rock'><data encoding='csv'>0,1</data></layer>
            .. | <layer class='Mud'><data encoding='csv'>0,1</data></layer>
            .@ | <tileset><tile id='0' class='Rock'/></tileset><layer><data encoding='csv'>0,1</data></layer>
            @. | <tileset><tile id='0' type='Rock'/></tileset><objectgroup><object gid='1' y='8'/></objectgroup>
            4. | <tileset><tile id='0' class='Rock'/></tileset><objectgroup><object gid='1' y='8' type='Mud'/></objectgroup>
            """)
    void aClassInTheProjectAboveTheMapGivesItsDefaults(String cells, String content)
            throws IOException, LevelException {
        write("game.tiled-project", PROJECT);
        assertThat(pictureOf(read(content))).isEqualTo(cells);
    }

    @Test
    void aDoorTakesItsLockFromItsClass() throws IOException, LevelException {
        write("game.tiled-project", PROJECT);
        assertThat(read("<objectgroup><object name='gate' type='door'/></objectgroup>")
                        .doors())
                .containsExactly(new LevelData.Door("gate", true));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            xml  | <objecttypes><objecttype name='Rock'><property name='solid' default='true'/></objecttype></objecttypes>
            json | [{"name": "Rock", "properties": [{"name": "solid", "value": true}]}]
            """)
    void objectTypesAreFoundByTheirUsualNameOrThroughTheProject(String extension, String types)
            throws IOException, LevelException {
        Path usual = write("objecttypes." + extension, types);
        assertThat(pictureOf(read(ROCK))).isEqualTo("@.");

        write("game.tiled-project", "{\"objectTypesFile\": \"kinds." + extension + "\"}");
        assertThat(warningsOf(read(ROCK)).get(0)).contains("game.tiled-project:1:21", "cannot be read");

        Files.move(usual, folder.resolve("kinds." + extension));
        assertThat(pictureOf(read(ROCK))).isEqualTo("@.");
    }

    @Test
    void theNearestProjectWinsAndTwoInOneFolderGetAWarning() throws IOException, LevelException {
        write("far.tiled-project", "{}");
        write("maps/a.tiled-project", PROJECT);
        write("maps/b.tiled-project", "{}");
        LevelData plan = read(ROCK);
        assertThat(pictureOf(plan)).isEqualTo("@.");
        assertThat(warningsOf(plan)).singleElement().asString().contains("a.tiled-project and not from");
    }

    @Test
    void aBrokenProjectIsAnErrorAtItsPlaceOnlyForAMapWithClasses() throws IOException, LevelException {
        write("game.tiled-project", "{\n  oops");
        assertThat(pictureOf(read(""))).isEqualTo("..");
        assertThat(catchThrowableOfType(LevelException.class, () -> read(ROCK)).finding())
                .asString()
                .contains("game.tiled-project:2:3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @. | ``
            .@ | x='8'
            @@ | width='16' height='8'
            4. | type='Mud'
            .. | gid='1' type='Flower'
            """)
    void anObjectOverrulesItsTemplateWhoseTilesAreItsOwn(String cells, String own) throws IOException, LevelException {
        write("game.tiled-project", PROJECT);
        write("set.tsx", "<tileset tilewidth='8' tileheight='8'><tile id='1' type='Rock'/></tileset>");
        write("parts/rock.tx", "<template><tileset firstgid='1' source='../set.tsx'/><object gid='2'/></template>");
        assertThat(pictureOf(
                        read("<objectgroup><object template='../parts/rock.tx' y='8' " + own + "/></objectgroup>")))
                .isEqualTo(cells);
    }
}
