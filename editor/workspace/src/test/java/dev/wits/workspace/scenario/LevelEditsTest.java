package dev.wits.workspace.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.schema.xml.Document;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.EditRefused;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelEditsTest {
    private static final String FILE = "yard.map";
    private static final String ODD = "TYPE octile\r\n width  04 \r\nheight 3\r\nmap\r\n\r\n.GT@ \r\nS.W.\r\n\r\nO..G";

    private static String after(String text, Edit edit) {
        return edit.change().apply(Document.of(FILE, text)).document().text();
    }

    private static String map(String... rows) {
        return "type octile\nheight " + rows.length + "\nwidth " + rows[0].length() + "\nmap\n"
                + String.join("\n", rows) + "\n";
    }

    @Test
    void paintingChangesOnlyTheCellsThatWereOpen() {
        assertThat(after(ODD, LevelEdits.paint(FILE, List.of(new CellRange(1, 0, 2, 1)), true)))
                .isEqualTo(ODD.replace(".GT@", ".@T@").replace("S.W.", "S@W."));
    }

    @Test
    void erasingChangesOnlyTheCellsThatWereWalls() {
        assertThat(after(ODD, LevelEdits.paint(FILE, List.of(new CellRange(0, 1, 3, 2)), false)))
                .isEqualTo(ODD.replace("S.W.", "S...").replace("O..G", "...G"));
    }

    @Test
    void whatLiesOffTheLevelIsLeftOut() {
        List<CellRange> blocks =
                List.of(new CellRange(-5, -5, 0, 0), new CellRange(2, 1, 90, 90), CellRange.of(new LevelCell(7, 0)));
        assertThat(after(map("...", "..."), LevelEdits.paint(FILE, blocks, true)))
                .isEqualTo(map("@..", "..@"));
    }

    @Test
    void aLevelKeepsItsEncoding() {
        byte[] before = ("\uFEFF" + map("..")).getBytes(StandardCharsets.UTF_16LE);
        Edit paint = LevelEdits.paint(FILE, List.of(CellRange.of(new LevelCell(1, 0))), true);
        assertThat(paint.change().apply(Document.read(FILE, before)).document().bytes())
                .isEqualTo(("\uFEFF" + map(".@")).getBytes(StandardCharsets.UTF_16LE));
    }

    @Test
    void aLineLeavesNoDiagonalStep() {
        List<LevelCell> line = new LevelCell(5, 1).lineTo(new LevelCell(-2, 4));
        assertThat(line).hasSize(11).startsWith(new LevelCell(5, 1)).endsWith(new LevelCell(-2, 4));
        for (int i = 1; i < line.size(); i++) {
            LevelCell from = line.get(i - 1);
            LevelCell to = line.get(i);
            assertThat(Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y()))
                    .isOne();
        }
        assertThat(new LevelCell(0, 0).lineTo(new LevelCell(0, 2)))
                .containsExactly(new LevelCell(0, 0), new LevelCell(0, 1), new LevelCell(0, 2));
    }

    @Test
    void resizingKeepsTheLettersAndTheLineEnds() {
        assertThat(after(ODD, LevelEdits.resize(FILE, 10, 4, false)))
                .isEqualTo("TYPE octile\r\n width  10 \r\nheight 4\r\nmap\r\n\r\n"
                        + ".GT@...... \r\nS.W.......\r\n\r\nO..G......\r\n..........");
        assertThat(after(ODD, LevelEdits.resize(FILE, 4, 2, false)))
                .isEqualTo("TYPE octile\r\n width  04 \r\nheight 2\r\nmap\r\n\r\n.GT@ \r\nS.W.");
        assertThat(after(map("T.G", "..."), LevelEdits.resize(FILE, 1, 1, false)))
                .isEqualTo(map("T"));
    }

    @Test
    void theOuterWallMovesWithTheEdge() {
        String room = map("T@@@", "@.W@", "@..@", "@@@@");
        assertThat(after(room, LevelEdits.resize(FILE, 6, 5, true)))
                .isEqualTo(map("T@@@@@", "@.W..@", "@....@", "@....@", "@@@@@@"));
        assertThat(after(room, LevelEdits.resize(FILE, 5, 3, true))).isEqualTo(map("T@@@@", "@.W.@", "@@@@@"));
        assertThat(after(room, LevelEdits.resize(FILE, 4, 4, true))).isEqualTo(room);
    }

    @Test
    void aSizeThatNoLevelHasIsRefused() {
        assertThatThrownBy(() -> after(map("."), LevelEdits.resize(FILE, 0, 1, false)))
                .isInstanceOf(EditRefused.class);
        assertThatThrownBy(() -> after(map("."), LevelEdits.resize(FILE, 1, 2049, false)))
                .hasMessageContaining("2048");
    }

    @Test
    void aBrokenLevelIsNotPaintedAndTheRefusalSaysWhere() {
        assertThatThrownBy(() -> after(map("..", ".#"), LevelEdits.paint(FILE, List.of(), true)))
                .isInstanceOf(EditRefused.class)
                .hasMessageStartingWith("yard.map, line 6, column 2: \"#\" is no kind of cell");
    }
}
