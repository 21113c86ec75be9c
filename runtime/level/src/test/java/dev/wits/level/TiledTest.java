package dev.wits.level;

import static dev.wits.level.Maps.rowsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiledTest {
    private static final Path SHARED = Path.of(System.getProperty("wits.root"), "../shared/data/tiled");
    private static final String WALLS =
            "<layer name='Walls'><data encoding='csv'>0,1,0,0, 0,1,0,0, 0,0,0,0</data></layer>";

    @TempDir
    Path folder;

    /** Reads a map of four by three tiles of ten pixels, whose content starts on line 2. */
    private LevelData read(String content) throws IOException, LevelException {
        return read("level.tmx", "<map width='4' height='3' tilewidth='10' tileheight='10'>\n" + content + "</map>");
    }

    private LevelData read(String name, String text) throws IOException, LevelException {
        return LevelReader.read(Files.writeString(folder.resolve(name), text), LevelReader.DISK);
    }

    @ParameterizedTest
    @CsvSource({
        "libtiled-java/orthogonal-outside.tmx, 45, 31",
        "pytiled-parser/map.tmx, 8, 6",
        "pytiled-parser/map.json, 8, 6",
        "sticker-knight/map/sandbox.tmx, 79, 45"
    })
    void mapsThatOthersMadeLoad(String name, int width, int height) throws IOException, LevelException {
        assumeTrue(Files.isDirectory(SHARED), "The Tiled maps are not in ../shared/data");
        LevelData plan = LevelReader.read(SHARED.resolve(name), LevelReader.DISK);
        assertThat(List.of(plan.width(), plan.height())).containsExactly(width, height);
    }

    @Test
    void bothFormatsOfAMapGiveTheSameLevel() throws IOException, LevelException {
        LevelData xml = read(WALLS + """
                <objectgroup>
                  <object name='mud' x='20' y='0' width='20' height='10'><properties><property name='cost' value='5'/></properties></object>
                  <object name='gate' type='door' x='10' y='20' width='10' height='10'><properties><property name='locked' value='true'/></properties></object>
                  <object name='hop' class='link' x='5' y='5'><polyline points='0,0 20,0'/></object>
                  <object name='post' x='35' y='25'><point/></object>
                </objectgroup>""");
        LevelData json = read("level.tmj", """
                {"width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "layers": [
                  {"type": "tilelayer", "name": "Walls", "data": [0,1,0,0, 0,1,0,0, 0,0,0,0]},
                  {"type": "objectgroup", "objects": [
                    {"name": "mud", "x": 20, "y": 0, "width": 20, "height": 10, "properties": [{"name": "cost", "value": 5}]},
                    {"name": "gate", "type": "door", "x": 10, "y": 20, "width": 10, "height": 10, "properties": [{"name": "locked", "value": true}]},
                    {"name": "hop", "type": "link", "x": 5, "y": 5, "polyline": [{"x": 0, "y": 0}, {"x": 20, "y": 0}]},
                    {"name": "post", "x": 35, "y": 25, "point": true}]}]}""");
        assertThat(List.of(xml, json)).allSatisfy(plan -> {
            assertThat(rowsOf(plan)).containsExactly("1@55", "1@11", "1111");
            assertThat(plan.areas()).map(LevelData.Area::name).containsExactly("mud");
            assertThat(plan.doors()).containsExactly(new LevelData.Door("gate", true));
            assertThat(plan.links()).containsExactly(new LevelData.Link("hop", 0, 0, 2, 0, 2, false, false, true));
            assertThat(plan.markers())
                    .containsExactly(new LevelData.Marker("gate", 1, 2), new LevelData.Marker("post", 3, 2));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "zlib", "gzip"})
    void packedAndFlippedTilesAreRead(String compression) throws IOException, LevelException {
        ByteBuffer tiles = ByteBuffer.allocate(48)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(4, 0x8000_0001)
                .putInt(8, 0x8000_0000);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            default -> packed;
        }) {
            out.write(tiles.array());
        }
        LevelData plan = read("<layer name='collision'><data encoding='base64' compression='%s'>%s</data></layer>"
                .formatted(compression, Base64.getEncoder().encodeToString(packed.toByteArray())));
        assertThat(rowsOf(plan)).containsExactly("1@11", "1111", "1111");
    }

    @Test
    void tooManyLayersAreRefusedBeforeAnyIsUnpacked() {
        String layers = "\n<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>".repeat(65);
        String map = "<map width='2048' height='2048' tilewidth='1' tileheight='1'><group>" + layers + "</group></map>";

        LevelException problem = catchThrowableOfType(LevelException.class, () -> read("level.tmx", map));

        assertThat(problem.finding().toString())
                .contains("level.tmx:66:1", "64 layers of 2,048 by 2,048, which is the limit");
    }

    @Test
    void aTilesetSaysWhatItsTilesAreAndALaterLayerOverrules() throws IOException, LevelException {
        Files.writeString(folder.resolve("set.tsx"), """
                <tileset>
                  <tile id='0'><properties><property name='solid' value='true'/></properties></tile>
                  <tile id='1'><properties><property name='cost' value='7'/></properties></tile>
                </tileset>""");
        assertThat(rowsOf(read("""
                <tileset firstgid='1' source='set.tsx'/>
                <layer name='ground'><data encoding='csv'>1,1,2,3, 0,0,0,0, 0,0,0,0</data></layer>
                <layer name='bridge'><data encoding='csv'>0,2,0,0, 0,0,0,0, 0,0,0,0</data></layer>"""))).containsExactly("@771", "1111", "1111");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <layer><data encoding='csv'>0,x</data></layer>                          | a tile is 'x'
            <layer><data encoding='csv'>0,0</data></layer>                          | only 2 tiles
            <layer><data encoding='base64' compression='zlib'>AAAA</data></layer>   | damaged
            <layer><data encoding='base64' compression='zstd'>AAAA</data></layer>   | choose CSV, zlib or gzip
            <layer/>                                                                | no data
            <tileset firstgid='1' source='gone.tsx'/>                               | there is no file
            <objectgroup><object type='link' x='5' y='5'/></objectgroup>            | needs two ends
            <objectgroup><object type='door' x='500' y='5'/></objectgroup>          | off the map
            <objectgroup><object name='a' x='1,5'/></objectgroup>                   | give a number
            <objectgroup><object type='link'><polyline points='5,5 99,5'/></object></objectgroup> | in a wall or off the map
            <objectgroup><properties><property name='cost' value='0'/></properties></objectgroup> | from 1 to 1000
            """)
    void aBrokenMapSaysWhereAndWhy(String content, String cause) {
        LevelException problem = catchThrowableOfType(LevelException.class, () -> read(content));
        assertThat(problem.finding().toString())
                .startsWith(folder.resolve("level.tmx") + ":2:")
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <map orientation='isometric'/>     | must be orthogonal
            <map orientation='hexagonal'/>     | must be orthogonal
            <tileset/>                         | not a Tiled map
            {"layers": [], "width": 9999}      | from 1 to 2048
            """)
    void whatIsNoPlainGridIsRefused(String text, String cause) {
        assertThatThrownBy(() -> read("level.tmx", text))
                .isInstanceOf(LevelException.class)
                .hasMessageContaining(cause);
    }
}
