package dev.wits.protocol.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.protocol.MessageCodec;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.protocol.message.AgentUpdate;
import dev.wits.protocol.message.NodeState;
import dev.wits.protocol.message.Report;
import dev.wits.protocol.message.Shape;
import dev.wits.protocol.message.SourceFile;
import dev.wits.protocol.message.TickRecord;
import dev.wits.protocol.message.VariableState;
import dev.wits.protocol.message.WorldBounds;
import dev.wits.protocol.message.WorldDrawing;
import dev.wits.protocol.store.SpillFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Compares a history that has little memory with the snapshots that its reports lead to, which are all kept here. */
class GameHistoryTest {
    private static final int TICKS = 700;
    private static final long MEMORY = 16 << 10;
    private static final String FILE = """
            <Wits><Tree Name="Main"><Selector>
              <Wait Id="0" Name="Rest" Duration="1s"/><Wait Id="1" Name="Work" Duration="%ds"/>
            </Selector></Tree></Wits>""";

    private static final List<Report> REPORTS = new ArrayList<>();
    private static final NavigableMap<Long, GameSnapshot> TRUTH = new TreeMap<>();

    @TempDir
    Path folder;

    /** Agents come and go, the files change, and some ticks have two frames and others none. */
    @BeforeAll
    static void play() {
        Random random = new Random(7);
        REPORTS.add(new Report.Welcome(MessageCodec.VERSION, "game", 1));
        List<AgentInfo> agents = new ArrayList<>();
        for (long tick = 0; tick <= TICKS; tick += List.of(0, 1, 1, 1, 1, 2).get(random.nextInt(6))) {
            boolean isFirst = agents.isEmpty();
            REPORTS.add(new Report.Log(tick, 0, "ann", "line " + random.nextLong(), null));
            if (isFirst || random.nextInt(200) == 0) {
                REPORTS.add(new Report.Sources(
                        List.of(new SourceFile("a.wits.xml", FILE.replace("%d", "" + tick))), new SourceFile("", "")));
            }
            if (isFirst || random.nextInt(60) == 0) {
                agents.add(new AgentInfo(REPORTS.size(), "agent", "Main"));
                if (agents.size() > 3) {
                    agents.remove(1);
                }
                REPORTS.add(new Report.Agents(agents));
            }
            List<AgentUpdate> minds = new ArrayList<>();
            for (AgentInfo agent : agents) {
                minds.add(update(agent.id(), tick, random));
            }
            REPORTS.add(new Report.Frame(tick, tick / 10.0, agents.get(0).id(), picture(isFirst, random), minds));
        }
        GameSnapshot snapshot = GameSnapshot.NONE;
        for (Report report : REPORTS) {
            snapshot = snapshot.after(report);
            if (report instanceof Report.Frame frame) {
                TRUTH.put(frame.tick(), snapshot);
            }
        }
    }

    private static AgentUpdate update(long agent, long tick, Random random) {
        int chosen = random.nextInt(6);
        List<NodeState> nodes = IntStream.range(0, chosen < 2 ? 2 : 0)
                .mapToObj(i -> new NodeState(
                        "Main#" + i,
                        List.of(),
                        i == chosen ? NodeState.Status.RUNNING : NodeState.Status.ABORTED,
                        tick,
                        false,
                        null,
                        null,
                        null))
                .toList();
        VariableState variable =
                new VariableState("v" + random.nextInt(40), "Int", "Agent", "" + random.nextLong(), null);
        TickRecord tape =
                new TickRecord(tick, 0, 0, null, null, null, List.of(), List.of(), List.of(), Map.of(), Map.of());
        return new AgentUpdate(agent, tick, false, nodes, List.of(variable), List.of(), List.of(), List.of(tape), null);
    }

    /** Twenty walls, and five shapes that move. */
    private static WorldDrawing picture(boolean isFirst, Random random) {
        List<Shape> shapes = new ArrayList<>();
        for (int i = 0; i < (isFirst ? 25 : 5); i++) {
            shapes.add(new Shape(
                    Shape.Kind.CIRCLE,
                    List.of(random.nextDouble(), 0.0),
                    1,
                    "#ffffffff",
                    true,
                    null,
                    null,
                    null,
                    null));
        }
        return new WorldDrawing(
                new WorldBounds(0, 0, 9, 9), shapes, isFirst ? List.of() : List.of(new WorldDrawing.Kept(0, 0, 20)));
    }

    private static GameHistory filled(SpillFile disk) {
        GameHistory history = new GameHistory(MEMORY, disk);
        REPORTS.forEach(history::add);
        return history;
    }

    private static void assertShowsTheTruth(GameHistory history) {
        for (long tick = history.firstTick(); tick <= TICKS; tick += 13) {
            GameSnapshot expected = TRUTH.floorEntry(tick).getValue();
            GameSnapshot shown = history.at(tick);
            assertThat(shown.asReports()).isEqualTo(expected.asReports());
            for (AgentInfo agent : history.agents()) {
                assertThat(shown.activity(agent.id())).isEqualTo(expected.activity(agent.id()));
            }
        }
    }

    @Test
    void whatDoesNotFitInMemoryIsShownAndReplayedFromDisk() {
        GameHistory history = filled(new SpillFile(folder));

        assertThat(history.trouble()).isEmpty();
        assertThat(history.firstTick()).isZero();
        assertShowsTheTruth(history);
        assertThat(history.replay().toList()).isEqualTo(REPORTS);
    }

    @Test
    void oneAgentAndTheNotesCanBeReadAlone() {
        GameHistory history = filled(new SpillFile(folder));
        NavigableMap<Long, GameSnapshot> range = TRUTH.subMap(100L, true, 600L, true);

        assertThat(history.agents()).hasSizeGreaterThan(8);
        for (AgentInfo info : history.agents()) {
            long agent = info.id();
            assertThat(history.moments(agent, 100, 600)
                            .map(each -> each.mind().asUpdate(each.tick()))
                            .toList())
                    .isEqualTo(range.values().stream()
                            .filter(snapshot -> snapshot.minds().containsKey(agent))
                            .map(snapshot -> snapshot.mind(agent).asUpdate(snapshot.tick()))
                            .toList());
            List<ActivitySpan> spans = history.activities(agent, 100, 600);
            range.forEach((tick, snapshot) -> assertThat(spans.stream()
                            .filter(span -> span.from() <= tick && tick <= span.to())
                            .map(ActivitySpan::activity)
                            .findFirst()
                            .orElse(Activity.NONE))
                    .isEqualTo(snapshot.activity(agent)));
        }
        List<Report.Log> lines = REPORTS.stream()
                .filter(Report.Log.class::isInstance)
                .map(Report.Log.class::cast)
                .filter(line -> range.containsKey(line.tick()))
                .toList();
        long first = history.agents().get(0).id();
        assertThat(history.activities(first, 100, 600))
                .extracting(span -> span.activity().name())
                .contains("Rest", "Work");
        assertThat(history.notes(100, 600).toList())
                .isEqualTo(
                        lines.stream().map(line -> new Note(line.tick(), line)).toList());
        assertThat(history.tapes(first, 100, 600).stream().map(TickRecord::tick).toList())
                .isEqualTo(lines.stream().map(Report.Log::tick).toList());
    }

    @Test
    void aFullDiskIsSaidAndOnlyTheOldestTicksAreDropped() throws IOException {
        GameHistory history = filled(new SpillFile(folder) {
            private int pages;

            @Override
            protected long room() {
                return pages++ < 80 ? Long.MAX_VALUE : 0;
            }
        });

        assertThat(history.trouble()).contains(folder.toString(), "the disk is nearly full", "oldest ticks");
        assertThat(history.firstTick()).isBetween(100L, 600L);
        assertShowsTheTruth(history);

        Path file = folder.resolve("rest.witsrec");
        Recording.write(history, file);
        GameHistory again = Recording.read(file).history();
        assertThat(again.firstTick()).isEqualTo(history.firstTick());
        assertShowsTheTruth(again);
    }

    @Test
    void withNoDiskAtAllEvenOneTickCannotOutgrowTheMemory() throws IOException {
        GameHistory history = filled(new SpillFile(Files.createFile(folder.resolve("no folder"))));
        assertThat(history.trouble()).contains("no file can be made there");
        assertShowsTheTruth(history);

        Random random = new Random(1);
        for (int i = 0; i < 10_000; i++) {
            history.add(new Report.Log(TICKS + 1, 0, "ann", "" + random.nextLong(), null));
        }
        history.add(new Report.Frame(TICKS + 1, 0, null, null, List.of()));

        assertThat(history.notes(0, Long.MAX_VALUE).count()).isLessThan(5000);
        assertThat(history.at(0).tick()).isEqualTo(TICKS + 1);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "There the file keeps its name until its process ends")
    void theFileHasNoNameSoACrashLeavesNothingAndAnInterruptedReaderDoesNoHarm() {
        GameHistory history = filled(new SpillFile(folder));
        assertThat(folder).isEmptyDirectory();

        Thread.currentThread().interrupt();
        GameSnapshot early = history.at(50);
        assertThat(Thread.interrupted()).isTrue();

        assertThat(early.shapes()).isEqualTo(TRUTH.floorEntry(50L).getValue().shapes());
        assertThat(history.trouble()).isEmpty();
    }
}
