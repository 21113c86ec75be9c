package dev.wits.editor.debug.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.message.Report;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LogSearchTest {
    private final GameHistory history = new GameHistory();

    private void tick(long tick, Report... news) {
        List.of(news).forEach(history::add);
        history.add(new Report.Frame(tick, 0, null, null, List.of()));
    }

    private LogSearch search(String words, String agent, LogLine.Kind... kinds) {
        return new LogSearch(history, new LogFilter(words, agent, Set.of(kinds)));
    }

    @Test
    void aFilterFindsEachLineOnceAlsoBehindAFlood() {
        LogSearch ann = search("", "ann", LogLine.Kind.values());
        tick(1, new Report.Log(1, 0, "ann", "Who goes there?"));
        assertThat(ann.lines()).hasSize(1);
        tick(1, new Report.Touched(1, 0, Report.Touched.Kind.HURT, 0L, "ann", "Hurt ann."));
        for (int tick = 2; tick < LogLine.MOST + 100; tick++) {
            tick(tick, new Report.Log(tick, 0, "bob", "There, there"));
        }
        tick(3000, new Report.Fault(3000, "a.wits.xml", 1, 1, "enemy is null (in Guard/Set, agent ann)"));

        assertThat(ann.lines()).map(LogLine::tick).containsExactly(1L, 1L, 3000L);
        assertThat(search("THERE who", "", LogLine.Kind.values()).lines())
                .map(LogLine::agent)
                .containsExactly("ann");
        assertThat(search("", "", LogLine.Kind.TOUCH).lines())
                .singleElement()
                .asString()
                .contains("Hurt ann.");
        assertThat(search("", "bob", LogLine.Kind.FAULT).lines()).isEmpty();
    }
}
