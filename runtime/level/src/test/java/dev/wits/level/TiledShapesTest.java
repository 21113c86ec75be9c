package dev.wits.level;

import static dev.wits.level.Maps.fourByFour;
import static dev.wits.level.Maps.pictureOf;
import static dev.wits.level.Maps.warningsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Walls lie where Tiled draws them. */
class TiledShapesTest {
    /** A tile of two by three cells, with a shape in its top left one. */
    private static final String TALL_TILE = """
            <tileset firstgid='1' tilewidth='20' tileheight='30' %s>%s
              <tile id='0'><objectgroup><object width='10' height='10'/></objectgroup></tile>
            </tileset>""";

    /** Returns a layer with one tile, in the second column of the third row. */
    private static String layer(String attributes, long globalId) {
        return "<layer " + attributes + "><data encoding='csv'>0,0,0,0, 0,0,0,0, 0," + globalId
                + ",0,0, 0,0,0,0</data></layer>";
    }

    private static String property(String name, String value) {
        return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <object width='10' height='10'/>
            <object x='-0.4' y='-0.3' width='10.9' height='10.7'/>
            <object y='9' width='10' height='1'/>
            <object x='8' y='8' width='2' height='2'/>
            <object x='1' y='1' width='8' height='8'><ellipse/></object>
            <object x='1' width='3' height='10'><capsule/></object>
            <object><polygon points='0,0 10,10 0,10'/></object>
            <object><polygon points='10,0 10,10 0,10'/></object>
            <object y='10'><polyline points='0,0 10,0 10,-10'/></object>
            <object x='10' width='10' height='10' rotation='90'/>
            """)
    void aCollisionShapeWithinATileMakesAWallOfJustItsCell(String shape) throws LevelException {
        LevelData plan = fourByFour(
                "<tileset><tile id='0'><objectgroup>" + shape + "</objectgroup></tile></tileset>" + layer("", 1));
        assertThat(pictureOf(plan)).isEqualTo(".... .... .@.. ....");
        assertThat(plan.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | .@.. .... .... ....
            4 | ..@. .... .... ....
            2 | .... .... .@.. ....
            6 | .... .... ..@. ....
            1 | .... .@.. .... ....
            5 | .... ...@ .... ....
            3 | .... .... .@.. ....
            7 | .... .... ...@ ....
            """)
    void aLargeTileStandsOnItsCellAndFlipsWithItsShapes(long flips, String cells) throws LevelException {
        assertThat(pictureOf(fourByFour(TALL_TILE.formatted("", "") + layer("", flips << 29 | 1))))
                .isEqualTo(cells);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                    | <tileoffset x='20' y='10'/> | .... ...@ .... ....
            tilerendersize='grid' | ``                          | .... .... .@.. ....
            tilerendersize='grid' | <tileoffset x='20' y='30'/> | .... .... .... ..@.
            """)
    void aTilesetMovesAndScalesItsTiles(String attributes, String offset, String cells) throws LevelException {
        assertThat(pictureOf(fourByFour(TALL_TILE.formatted(attributes, offset) + layer("", 1))))
                .isEqualTo(cells);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                             | gid='1' x='10' y='40'                        | .... .@.. .... ....
            ``                             | gid='2147483649' x='10' y='40'               | .... ..@. .... ....
            ``                             | gid='1' y='60' width='40' height='60'        | @@.. @@.. .... ....
            ``                             | gid='1' x='10' y='10' rotation='90'          | .... ...@ .... ....
            objectalignment='topleft'      | gid='1' x='20' y='20'                        | .... .... ..@. ....
            objectalignment='right'        | gid='1' x='20' y='25'                        | .... @... .... ....
            objectalignment='bottom'       | gid='1' x='20' y='30'                        | .@.. .... .... ....
            fillmode='preserve-aspect-fit' | gid='1' y='30' width='40' height='30'        | .@.. .... .... ....
            """)
    void aTileObjectCarriesItsShapes(String tileset, String object, String cells) throws LevelException {
        String objects = "<objectgroup><object " + object + "/></objectgroup>";
        assertThat(pictureOf(fourByFour(TALL_TILE.formatted(tileset, "") + objects)))
                .isEqualTo(cells);
    }

    @Test
    void aTileOfACollectionHasTheSizeOfItsImageOrOfThePartThatItShows() throws LevelException {
        LevelData plan = fourByFour("""
                <tileset firstgid='1' tilewidth='90' tileheight='90'>
                  <tile id='0'><image width='20' height='10'/></tile>
                  <tile id='5' x='30' width='10' height='20'><image width='90' height='90'/></tile>
                </tileset>
                <objectgroup name='walls'><object gid='1' y='10'/><object gid='6' x='30' y='40'/></objectgroup>""");
        assertThat(pictureOf(plan)).isEqualTo("@@.. .... ...@ ...@");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            20 | .... .@@. .@@. .... | all of each one's picture
            21 | .... .... .@.. .... | only the cell that each stands in
            """)
    void aLargeWallTileWithoutShapesSaysHowItWasRead(int side, String cells, String warning) throws LevelException {
        LevelData plan =
                fourByFour("<tileset tilewidth='" + side + "' tileheight='" + side + "'/>" + layer("name='walls'", 1));
        assertThat(pictureOf(plan)).isEqualTo(cells);
        assertThat(warningsOf(plan)).singleElement().asString().contains("level:2:", warning);
    }

    @Test
    void offsetsOfGroupsLayersAndTilesetsAddUp() throws LevelException {
        LevelData plan = fourByFour("<tileset><tileoffset x='10' y='0'/></tileset>"
                + "<group name='walls' offsetx='30'><group offsety='-20'>" + layer("offsetx='-20'", 1)
                + "<objectgroup offsetx='-30' offsety='50'><object width='10' height='10'/></objectgroup>"
                + "</group></group>");
        assertThat(pictureOf(plan)).isEqualTo("...@ .... .... @...");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x='20' width='30' height='10' rotation='90'>                      | .@.. .@.. .@.. ....
            x='20' width='40' height='10' rotation='90'><ellipse/>            | .@.. .@.. .@.. .@..
            x='40' y='40' rotation='180'><polygon points='0,0 20,0 20,10 0,10'/> | .... .... .... ..@@
            x='5' y='35' rotation='-90'><polyline points='0,0 20,0'/>         | .... @... @... @...
            x='10'><polyline points='0,0 0,30'/>                              | .@.. .@.. .@.. ....
            x='10' width='2' height='30'>                                     | .@.. .@.. .@.. ....
            width='40' height='40'><capsule/>                                 | .@@. @@@@ @@@@ .@@.
            """)
    void objectsOfEveryShapeAreTurnedAboutTheirPosition(String object, String cells) throws LevelException {
        assertThat(pictureOf(fourByFour("<objectgroup name='walls'><object " + object + "</object></objectgroup>")))
                .isEqualTo(cells);
    }

    @Test
    void noStepCrossesAWallHoweverThinOrTilted() throws LevelException {
        Random random = new Random(1);
        for (int run = 0; run < 500; run++) {
            int degrees = run % 5 == 0 ? 45 * random.nextInt(8) : random.nextInt(360);
            double cos = Math.cos(Math.toRadians(degrees));
            double sin = Math.sin(Math.toRadians(degrees));
            int throughX = 30 + random.nextInt(40);
            int throughY = 30 + random.nextInt(40);
            int thickness = 1 + random.nextInt(14);
            LevelData plan = Maps.read("<map width='10' height='10' tilewidth='10' tileheight='10'>"
                    + "<objectgroup name='walls'><object x='" + (throughX - 200 * cos) + "' y='"
                    + (throughY - 200 * sin) + "' width='400' height='" + thickness + "' rotation='" + degrees
                    + "'/></objectgroup></map>");
            for (int cell = 0; cell < 81; cell++) {
                int x = cell % 9;
                int y = cell / 9;
                double across = (y * 10 + 5 - throughY) * cos - (x * 10 + 5 - throughX) * sin - thickness / 2.0;
                if (plan.isWall(x, y)) {
                    assertThat(Math.abs(across)).as("run %d", run).isLessThan(thickness / 2.0 + 5.01);
                } else {
                    assertThat(plan.isWall(x + 1, y) || across * (across - 10 * sin) > 0)
                            .as("run %d", run)
                            .isTrue();
                    assertThat(plan.isWall(x, y + 1) || across * (across + 10 * cos) > 0)
                            .as("run %d", run)
                            .isTrue();
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"layer", "tile", "shape"})
    void anUntickedPropertyTurnsShapesOff(String where) throws LevelException {
        String off = property("solid", "false");
        LevelData plan = fourByFour("<tileset><tile id='0'>" + (where.equals("tile") ? off : "")
                + "<objectgroup><object width='10' height='10'>" + (where.equals("shape") ? off : "")
                + "</object><object x='5' y='5'><point/></object></objectgroup></tile></tileset>"
                + layer("", 1).replace("<data", (where.equals("layer") ? off : "") + "<data"));
        assertThat(pictureOf(plan)).doesNotContain("@");
    }

    @Test
    void aCostLiesUnderAWholeTileAndAShapeMayHaveItsOwn() throws LevelException {
        LevelData plan = fourByFour("<tileset tilewidth='30' tileheight='10'><tile id='0'>" + property("cost", "2")
                + "<objectgroup><object width='10' height='10'/><object x='20' width='10' height='10'>"
                + property("cost", "7") + "</object></objectgroup></tile></tileset>" + layer("", 1));
        assertThat(pictureOf(plan)).isEqualTo(".... .... .@27 ....");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <objectgroup name='walls' parallaxx='0.5'><object width='9' height='9'/></objectgroup> | parallax factor
            <imagelayer name='collision'/>                                                         | an image layer
            <tileset><tile id='0' type='wall'><image source='a.png'/></tile></tileset>             | size of its image
            <tileset><grid orientation='isometric'/><tile id='0'><objectgroup><object width='9' height='9'/></objectgroup></tile></tileset> | isometric
            """)
    void whatCannotBeReadExactlyGetsAWarningAtItsPlace(String content, String cause) throws LevelException {
        assertThat(warningsOf(fourByFour(content + layer("", 1))).get(0)).contains("level:2:", cause);
    }

    @Test
    void aMapWithoutWallsIsToldHowToMarkThemUnlessItSaysThatItHasNone() throws LevelException {
        assertThat(warningsOf(fourByFour(layer("", 1))))
                .singleElement()
                .asString()
                .contains(
                        "level:1:1: warning: nothing in this map is a wall", "collision shapes", "'walls'", "'solid'");
        assertThat(fourByFour(property("solid", "false")).warnings()).isEmpty();
    }

    @Test
    void aFewBytesCannotAskForEndlessWork() {
        String map = "<map width='2048' height='2048' tilewidth='1' tileheight='1'><objectgroup name='walls'>"
                + "<object width='2048' height='2048'/>".repeat(300) + "</objectgroup></map>";
        assertThatThrownBy(() -> Maps.read(map)).hasMessageContaining("1,000,000,000 cells, which is the limit");
    }
}
