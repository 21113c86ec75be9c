package dev.wits.level;

import static dev.wits.level.Maps.pictureOf;
import static dev.wits.level.Maps.warningsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Old files, and infinite maps. */
class TiledFormatsTest {
    private static LevelData infinite(String content) throws LevelException {
        return Maps.read("<map infinite='1' width='3' height='2' tilewidth='10' tileheight='10'>" + content + "</map>");
    }

    private static String wallsAt(int x, int y) {
        return "<layer name='walls'><data encoding='csv'><chunk x='" + x + "' y='" + y
                + "' width='2' height='2'>1,0,0,1</chunk></data></layer>";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'tileproperties': {'1': {'collides': true}}",
                "'tileproperties': {'1': {'solid': 'true'}}, 'tiles': {'1': {'terrain': [0, 0, 0, 0]}}",
                "'tiles': {'1': {'type': 'wall'}}",
                "'tiles': {'1': {'objectgroup': {'type': 'objectgroup', 'objects': [{'width': 8, 'height': 8}]}}}",
                "'tiles': {'1': {'objectgroup': {'properties': {'solid': 'true'}, 'objects': []}}}",
                "'tiles': [{'id': 1, 'class': 'wall', 'properties': null}]",
                "'tiles': [{'id': 0, 'type': 'wall'}], 'tileoffset': {'x': 8, 'y': 0}",
                "'tiles': [{'id': 1, 'objectgroup': {'objects': [{'ellipse': true, 'width': 8, 'height': 8}]}}]"
            })
    void everyVersionOfJsonSaysWhatItsTilesAre(String tileset) throws LevelException {
        String map = "{'width': 3, 'height': 1, 'tilewidth': 8, 'tileheight': 8, 'tilesets': [{'firstgid': 1, "
                + tileset + "}], 'layers': [{'type': 'tilelayer', 'data': [1, 2, 3]}]}";
        assertThat(pictureOf(Maps.read(map.replace('\'', '"')))).isEqualTo(".@.");
    }

    @Test
    void anOldMapMayHaveADoctypeAndALayerSmallerThanItself() throws LevelException {
        assertThat(pictureOf(Maps.read("""
                <?xml version="1.0" encoding="UTF-8"?>
                <!DOCTYPE map SYSTEM "map.dtd">
                <map width='3' height='2' tilewidth='8' tileheight='8'>
                  <layer name='walls' x='1' y='1' width='2' height='1'><data><tile gid='0'/><tile gid='1'/></data></layer>
                </map>"""))).isEqualTo("... ..@");
    }

    @Test
    void anInfiniteMapKeepsTiledsCoordinatesWhereItCan() throws LevelException {
        LevelData plan = infinite(wallsAt(2, 0) + "<layer><data encoding='csv'/></layer>"
                + "<objectgroup><object name='far' x='5' y='25'/><object x='-900' y='0'/></objectgroup>");
        assertThat(pictureOf(plan)).isEqualTo("..@. ...@ ....");
        assertThat(plan.markers()).containsExactly(new LevelData.Marker("far", 0, 2));
        assertThat(plan.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
            <map infinite='1' width='9' height='9' tilewidth='10' tileheight='10'>
              <layer name='walls'><data encoding='csv'>
                <chunk x='-2' y='-1' width='2' height='1'>1,0</chunk><chunk x='0' y='0' width='2' height='1'>0,1</chunk>
              </data></layer>
              <objectgroup><object name='a' x='-5' y='5'/></objectgroup>
            </map>""", """
            {"infinite": true, "width": 9, "height": 9, "tilewidth": 10, "tileheight": 10, "layers": [
              {"type": "tilelayer", "name": "walls", "encoding": "base64", "startx": -2, "starty": -1, "chunks": [
                {"x": -2, "y": -1, "width": 2, "height": 1, "data": "AQAAAAAAAAA="},
                {"x": 0, "y": 0, "width": 2, "height": 1, "data": "AAAAAAEAAAA="}]},
              {"type": "tilelayer", "chunks": []},
              {"type": "objectgroup", "objects": [{"name": "a", "x": -5, "y": 5}]}]}"""})
    void negativeChunksMoveTheWholeLevelAndSaySo(String map) throws LevelException {
        LevelData plan = Maps.read(map);
        assertThat(pictureOf(plan)).isEqualTo("@... ...@");
        assertThat(plan.markers()).containsExactly(new LevelData.Marker("a", 1, 1));
        assertThat(warningsOf(plan)).singleElement().asString().contains("level:1:", "cell -2, -1, which is 0, 0");
    }

    @Test
    void aLayersOffsetMovesTheEdgeOfAnInfiniteMap() throws LevelException {
        assertThat(pictureOf(infinite("<group offsetx='20'>" + wallsAt(0, 0) + "</group>")))
                .isEqualTo("..@. ...@");
    }

    @Test
    void onlyTheDistanceBetweenChunksIsLimited() throws LevelException {
        assertThat(pictureOf(infinite(wallsAt(5000, 0)))).isEqualTo("@. .@");
        assertThatThrownBy(() -> infinite(wallsAt(5000, 0) + wallsAt(0, 0)))
                .hasMessageContaining("5002 by 2 cells, and the limit is 2,048");
    }
}
