package dev.wits.editor.debug.testcapture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.debug.Recorder;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.sandbox.Sandbox;
import dev.wits.workspace.testcapture.CapturedTest;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stretch of a planner's fight, with its plan and its team's facts, can be kept as a test. */
class KeepPlannersTest {
    @Test
    void aStretchIsKeptWholeOrUntilATeammateChangesTheirFacts(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("fight.witsrec");
        Sandbox game = Sandbox.openScenario(
                Path.of(System.getProperty("wits.root"), "samples/skirmish"), OptionalLong.empty());
        game.simulation().onLog((agent, line) -> {});
        Recorder recorder = Recorder.start(game.simulation(), file, "skirmish");
        try (recorder) {
            for (int i = 0; i < 320; i++) {
                game.tick();
            }
        }
        GameHistory history = Recording.read(file).history();
        DryRun check = new DryRun(
                history.latest().version().documents(),
                history.latest().version().sources().palette().read());
        List<AgentInfo> bots = history.at(201).agents().stream()
                .filter(agent -> agent.behavior().equals("Soldier"))
                .toList();

        assertThat(bots)
                .hasSizeGreaterThan(10)
                .allSatisfy(bot -> assertThat(CapturedTest.of(history, bot.id(), 201, 300, bot.name(), check)
                                .remarks())
                        .as(bot.name())
                        .allMatch(remark -> bot.name().startsWith("blue") && remark.contains("wounded(Target)")));
    }
}
