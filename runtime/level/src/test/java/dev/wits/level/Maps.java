package dev.wits.level;

import dev.wits.level.model.LevelData;
import dev.wits.level.model.LevelException;
import dev.wits.schema.text.Finding;
import dev.wits.schema.text.Source;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads small maps, and writes their cells as text. */
public final class Maps {
    private Maps() {}

    /** Reads a map of four by four tiles of ten pixels, whose content starts on line 2. */
    static LevelData fourByFour(String content) throws LevelException {
        return read("<map width='4' height='4' tilewidth='10' tileheight='10'>\n" + content + "</map>");
    }

    static LevelData read(String text) throws LevelException {
        return LevelReader.read(new Source("level", text), file -> {
            throw new IOException("there is no " + file);
        });
    }

    /** Writes each row with @ for a wall and otherwise the cost. */
    static List<String> rowsOf(LevelData plan) {
        return IntStream.range(0, plan.height())
                .mapToObj(y -> IntStream.range(0, plan.width())
                        .mapToObj(x -> plan.isWall(x, y) ? "@" : Integer.toString((int) plan.cost(x, y)))
                        .collect(Collectors.joining()))
                .toList();
    }

    /** Writes all rows on one line, with a dot for plain ground. */
    public static String pictureOf(LevelData plan) {
        return String.join(" ", rowsOf(plan)).replace('1', '.');
    }

    public static List<String> warningsOf(LevelData plan) {
        return plan.warnings().stream().map(Finding::toString).toList();
    }
}
