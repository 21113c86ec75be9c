package dev.wits.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingAiMapTest {
    private static LevelData read(byte[] bytes) throws LevelException {
        return LevelReader.read(LevelReader.sourceOf(Path.of("level.map"), bytes), LevelReader.DISK);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
    void marksEncodingsLineEndsAndBlankLinesAreFine(String charset, boolean marked) throws LevelException {
        String text = (marked ? "\uFEFF" : "") + "\r\ntype octile\r\nWidth 3\r\nheight 2\r\n\r\nmap\r\n.@G \r\n\r\nT..";
        LevelData level = read(text.getBytes(Charset.forName(charset)));
        assertThat(List.of(level.width(), level.height())).containsExactly(3, 2);
        assertThat(List.of(level.isWall(0, 0), level.isWall(1, 0), level.isWall(2, 0), level.isWall(0, 1)))
                .containsExactly(false, true, false, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                | 1:1 | ends before the line "map"
            ..@/...                           | 1:1 | starts with four lines
            height 1/map/.                    | 2:1 | no width
            height two/width 1/map/.          | 1:8 | whole number
            height 1/width 99999999999/map/.  | 2:7 | from 1 to 2048
            height 2/width 3/map/.../.#.      | 5:2 | "#" is no kind of cell
            height 2/width 3/map/...//..      | 6:3 | has 2 cells, but the width is 3
            height 1/width 3/map/....         | 4:4 | has 4 cells, but the width is 3
            height 2/width 3/map/...          | 4:1 | after 1 of its 2 rows
            height 1/width 3/map/.../...      | 5:1 | beyond the height of 1
            """)
    void aBrokenLevelSaysWhereAndWhy(String lines, String place, String cause) {
        byte[] bytes = lines.replace('/', '\n').getBytes(UTF_8);
        LevelException problem = catchThrowableOfType(LevelException.class, () -> read(bytes));
        assertThat(problem.finding().line() + ":" + problem.finding().column()).isEqualTo(place);
        assertThat(problem).hasMessageContaining(cause);
    }
}
