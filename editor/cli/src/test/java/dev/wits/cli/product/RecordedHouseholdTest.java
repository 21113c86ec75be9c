package dev.wits.cli.product;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.Wits;
import dev.wits.editor.debug.testcapture.DryRun;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.why.Why;
import dev.wits.schema.xml.Document;
import dev.wits.workspace.testcapture.CapturedTest;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A recording of the household, whose residents use smart objects through a control of the kit's. */
class RecordedHouseholdTest {
    private static final int TICKS = 500;
    private static GameHistory history;
    private static long resident;

    @BeforeAll
    static void record(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("day.witsrec");
        Wits run = Wits.call("run", Wits.ROOT.resolve("samples/household"), "--ticks", TICKS, "--record", file);
        assertThat(run.code()).as(run.err()).isZero();
        history = Recording.read(file).history();
        resident = history.at(1).agents().stream()
                .filter(agent -> agent.name().equals("resident-1"))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private static DryRun judge(String before, String after) {
        List<Document> files = history.latest().version().documents().stream()
                .map(file -> Document.of(file.name(), file.text().replace(before, after)))
                .toList();
        return new DryRun(files, history.latest().version().sources().palette().read());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 130})
    void walksToSlotsAndTheirBehavioursAreKeptAsATest(long from) {
        CapturedTest kept = CapturedTest.of(history, resident, from, TICKS, "a morning", judge("", ""));

        assertThat(kept.remarks()).isEmpty();
        assertThat(kept.test().xml()).contains("TickChildren=\"true\"", "Type=\"slotBehavior\"", "Started=\"UseSlot\"");
        assertThat(judge("Speed=\"3.5\"", "Speed=\"3\"").judge(kept.test())).isPresent();
        assertThat(judge("+ deltaTime", "- deltaTime").judge(kept.test())).isPresent();
    }

    @Test
    void whyNamesTheThingsThatRefusedItAndTheirReasons() {
        assertThat(Why.ask(history.at(TICKS), resident, "Mood#free-slot").text())
                .contains("Every slot that would do is refused to it by the thing's For: bed-2, bed-3.");
    }
}
