package dev.wits.editor.debug.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.Report;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LanesTest {
    private final GameHistory history = new GameHistory();
    private final Lanes lanes = new Lanes(history);

    private void tick(long tick, List<AgentInfo> agents) {
        history.add(new Report.Agents(agents));
        history.add(new Report.Frame(tick, 0, null, null, List.of()));
    }

    @Test
    void aCharacterThatComesBackKeepsItsLaneAndNamesakesSideBySideDoNotShareOne() {
        AgentInfo first = new AgentInfo(0, "rat", "Rat");
        AgentInfo second = new AgentInfo(1, "rat", "Rat");
        AgentInfo third = new AgentInfo(2, "rat", "Rat");
        tick(1, List.of(first, second));
        assertThat(lanes.all()).hasSize(2);

        tick(2, List.of(first, third));

        assertThat(lanes.all()).map(Lane::lives).containsExactly(List.of(first), List.of(second, third));
        assertThat(lanes.rowOf(third)).isEqualTo(1);
    }

    @Test
    void aCrowdScrollsAndLeavesThePlotsTheirRoom() {
        tick(
                1,
                LongStream.range(0, 1000)
                        .mapToObj(id -> new AgentInfo(id, "rat-" + id, "Rat"))
                        .toList());

        Bands bands = Bands.of(250, lanes.all().size(), List.of(1, 3));

        assertThat(lanes.all()).hasSize(1000);
        assertThat(bands.lanes()).isEqualTo(4);
        assertThat(bands.plots().get(1)).isGreaterThanOrEqualTo(3 * Bands.LINE);
        assertThat(bands.plotTop(2)).isLessThanOrEqualTo(250);
    }
}
