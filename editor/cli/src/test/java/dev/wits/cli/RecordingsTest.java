package dev.wits.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.GameSnapshot;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.store.SpillFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RecordingsTest {
    private static final String COUNTER = """
            <Wits><Tree Name="Main"><Variable Name="n" Type="Int"/>
              <Parallel Restart="true">
                <Sequence><Set Variable="n" Value="(n * 7 + 3) % 1000"/><Log Message="n={n}"/></Sequence>
                <Wait Duration="0.1s..0.4s"/>
              </Parallel>
            </Tree></Wits>""";

    @TempDir
    Path folder;

    private Path file;

    private Wits record(int ticks) throws Exception {
        file = folder.resolve("made/run.witsrec");
        Path project = Files.writeString(folder.resolve("a.wits.xml"), COUNTER);
        Wits run = Wits.call("run", project, "--behavior", "Main", "--agents", 2, "--ticks", ticks, "--record", file);
        Files.delete(project);
        return run;
    }

    private static String valueAt(GameHistory history, long tick) {
        GameSnapshot snapshot = history.at(tick);
        return snapshot.mind(snapshot.agent("agent-2").orElseThrow().id())
                .variable("n")
                .orElseThrow()
                .value();
    }

    @Test
    void anyTickShowsTheValuesThatWereLiveThenWithoutTheProject() throws Exception {
        List<String> live = record(350)
                .out()
                .lines()
                .filter(line -> line.contains("agent-2: n="))
                .map(line -> line.replaceAll(".*n=", ""))
                .toList();
        Recording recording = Recording.read(file);
        assertThat(recording.damage()).isEmpty();
        assertThat(recording.history().latest().version().documents().get(0).text())
                .isEqualTo(COUNTER);
        assertThat(LongStream.rangeClosed(1, 350).mapToObj(tick -> valueAt(recording.history(), tick)))
                .containsExactlyElementsOf(live);
    }

    @Test
    void aHistoryThatHasSpilledToDiskSavesEveryTick() throws Exception {
        record(350);
        GameHistory whole = Recording.read(file).history();
        GameHistory small = new GameHistory(1600, new SpillFile(folder));
        whole.replay().forEach(small::add);

        Recording.write(small, file);
        GameHistory again = Recording.read(file).history();

        assertThat(again.firstTick()).isZero();
        assertThat(again.replay().toList()).isEqualTo(whole.replay().toList());
    }

    @Test
    void aRecordingOfAKilledGameOpensUpToWhereItEnds() throws Exception {
        file = folder.resolve("crash.witsrec");
        Process game = new ProcessBuilder(
                        Wits.command(List.of(), "run", Wits.OUTPOST, "--ticks", 100_000_000, "--record", file))
                .redirectErrorStream(true)
                .start();
        try (BufferedReader log = game.inputReader(UTF_8)) {
            assertThat(log.lines().skip(5).findFirst()).isPresent();
        } finally {
            game.destroyForcibly().waitFor();
        }
        Recording recording = Recording.read(file);
        assertThat(recording.damage())
                .contains("cut short after tick " + recording.history().latest().tick());
        assertThat(recording.history().latest().tick()).isPositive();
    }

    @Test
    void aFileCutAnywhereOpensInPartOrIsRefusedInWords() throws Exception {
        record(60);
        byte[] bytes = Files.readAllBytes(file);
        GameHistory whole = Recording.read(file).history();
        long latest = 0;
        for (int length = 0; length < bytes.length; length += 97) {
            Files.write(file, Arrays.copyOf(bytes, length));
            try {
                Recording part = Recording.read(file);
                assertThat(part.damage()).contains("cut short");
                assertThat(part.history().latest().tick()).isGreaterThanOrEqualTo(latest);
                latest = part.history().latest().tick();
                assertThat(valueAt(part.history(), latest)).isEqualTo(valueAt(whole, latest));
            } catch (IOException refused) {
                assertThat(latest).isZero();
                assertThat(refused).hasMessageContaining("run.witsrec");
            }
        }
        assertThat(latest).isGreaterThan(50);
        bytes[bytes.length - 200] ^= 0x55;
        assertThat(Recording.read(Files.write(file, bytes)).damage()).isNotEmpty();
    }

    @Test
    void recordingChangesNothingAndAFileThatCannotBeWrittenIsNamed() throws Exception {
        assertThat(Wits.call("run", Wits.OUTPOST, "--record", folder.resolve("a.witsrec"))
                        .out())
                .isEqualTo(Wits.call("run", Wits.OUTPOST).out());
        Wits blocked = Wits.call("run", Wits.OUTPOST, "--record", folder.resolve("a.witsrec/b.witsrec"));
        assertThat(blocked.code()).isEqualTo(1);
        assertThat(blocked.err()).contains("cannot write", "b.witsrec");
    }
}
