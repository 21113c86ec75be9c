package dev.wits.cli.product;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.cli.Wits;
import dev.wits.editor.debug.testcapture.DryRun;
import dev.wits.editor.debug.testcapture.TestShortener;
import dev.wits.protocol.history.GameHistory;
import dev.wits.protocol.history.Recording;
import dev.wits.protocol.message.AgentInfo;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.testkit.TestResult;
import dev.wits.testkit.TestRunner;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.testcapture.CapturedTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that are made from a recording of the outpost, which another process played. */
class KeepOutpostTest {
    private static final int TICKS = 1500;
    private static final int STRETCH = 250;

    private static final Map<String, List<CapturedTest>> KEPT = new TreeMap<>();
    private static final List<CapturedTest> SHORT = new ArrayList<>();

    private static List<Document> files;
    private static Document palette;

    @BeforeAll
    static void recordAndKeep(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("night.witsrec");
        Wits run =
                Wits.process(folder, List.of(), "run", Wits.OUTPOST, "--ticks", TICKS, "--seed", 1, "--record", file);
        assertThat(run.code()).as(run.err()).isZero();
        GameHistory history = Recording.read(file).history();
        files = history.latest().version().documents();
        palette = history.latest().version().sources().palette().read();
        for (long from = 1; from < TICKS; from += STRETCH) {
            for (AgentInfo agent : history.at(from).agents()) {
                String name = agent.name() + " from " + from;
                KEPT.computeIfAbsent(agent.behavior(), unused -> new ArrayList<>())
                        .add(CapturedTest.of(
                                history, agent.id(), from, from + STRETCH - 1, name, new DryRun(files, palette)));
            }
        }
        keepDecisions(history, "raider", 200);
        keepDecisions(history, "guard-1", 560);
    }

    private static void keepDecisions(GameHistory history, String agent, long from) {
        DryRun project = new DryRun(files, palette);
        long id = history.at(from).agent(agent).orElseThrow().id();
        CapturedTest whole = CapturedTest.of(history, id, from, from + 100, agent + " from " + from, project);
        ElementTemplate decisions = TestShortener.shorten(whole.test(), project).orElseThrow();
        assertThat(whole.test().children()).hasSizeGreaterThan(200);
        SHORT.add(new CapturedTest(decisions, whole.from(), whole.to(), List.of()));
    }

    @Test
    void theDecisionsOfAFightFitOnAPage() {
        assertThat(SHORT).allSatisfy(kept -> assertThat(kept.test().children()).hasSizeLessThan(32));
        assertThat(fileOf(SHORT)).contains("enter:Search", "enter:Fight, choose:Snap shot", "run:Retreat");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.9, 1.1})
    void theDecisionsSurviveTuningOfEveryDurationSpeedAndWeight(double factor) {
        Pattern tunable =
                Pattern.compile("((?:Duration|After|Cooldown|Pause|Speed|Weight|Momentum)=\")([\\d.]+)(s?\")");
        UnaryOperator<String> tune = text ->
                tunable.matcher(text).replaceAll(found -> "$1" + Double.parseDouble(found.group(2)) * factor + "$3");

        assertThat(verdicts(SHORT, tune)).hasSize(2).allMatch(TestResult::passed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            When="health &lt; 45"                  | When="health &lt; 35"                | run:Retreat
            Name="Close in" Rank="1"               | Name="Close in" Rank="-1"            | choose:Close in
            When="Temper == 'Curious'" To="Search" | When="Temper == 'Curious'" To="Hide" | enter:Search
            """)
    void aChangedDecisionFailsThem(String before, String after, String missed) {
        assertThat(verdicts(SHORT, text -> text.replace(before, after)))
                .anySatisfy(verdict -> assertThat(verdict.toString()).contains("FAIL", missed));
    }

    @Test
    void everyStretchIsKeptWholeAndPassesFromAFile(@TempDir Path project) throws Exception {
        List<CapturedTest> all = KEPT.values().stream().flatMap(List::stream).toList();
        assertThat(KEPT).containsOnlyKeys("Guard", "Intruder", "Sentry");
        assertThat(KEPT.values()).allSatisfy(tests -> assertThat(tests).hasSizeGreaterThan(3));
        assertThat(all).flatMap(CapturedTest::remarks).isEmpty();

        for (Document file : files) {
            Files.writeString(project.resolve(Path.of(file.name()).getFileName()), file.text());
        }
        Files.writeString(project.resolve("kept.wits.xml"), fileOf(all));
        Wits run = Wits.call("test", project);

        assertThat(run.code()).as(run.out() + run.err()).isZero();
        assertThat(all)
                .allSatisfy(kept -> assertThat(run.out())
                        .contains("PASS " + kept.test().attributes().get("Name")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Guard    | To="{post}" Speed="2"             | To="{post}" Speed="2.5"
            Guard    | When="lead != null"               | When="lead == null"
            Guard    | Duration="1.5s..2.5s"             | Duration="1.5s..3s"
            Guard    | Name="Aimed shot" Weight="0.5"    | Name="Aimed shot" Weight="0"
            Guard    | Value="self.health"               | Value="self.health - 1"
            Intruder | Name="Burst" Count="3"            | Name="Burst" Count="2"
            Intruder | Duration="6s..12s"                | Duration="60s..120s"
            Sentry   | After="{Pause}"                   | After="{Pause - 0.2}"
            Sentry   | When="enemy != null" To="Fight"   | When="enemy != null" To="Hide"
            Sentry   | Type="Side" Relation="Enemy"      | Type="Side" Relation="Ally"
            Sentry   | Type="Tag" Tag="armed"            | Type="Tag" Tag="unarmed"
            """)
    void aChangedBehaviourFailsThem(String behavior, String before, String after) {
        assertThat(files).anyMatch(file -> file.text().contains(before));

        assertThat(verdicts(behavior, before, after)).anyMatch(verdict -> !verdict.passed());
    }

    @Test
    void aChangeThatAltersNothingLeavesThemPassing() {
        assertThat(verdicts("Guard", "Name=\"Walk there\"", "Name=\"Stroll\" When=\"time >= 0\""))
                .isNotEmpty()
                .allMatch(TestResult::passed);
    }

    private static List<TestResult> verdicts(String behavior, String before, String after) {
        return verdicts(KEPT.get(behavior), text -> text.replace(before, after));
    }

    private static List<TestResult> verdicts(List<CapturedTest> kept, UnaryOperator<String> change) {
        List<Document> changed = new ArrayList<>();
        files.forEach(file -> changed.add(Document.of(file.name(), change.apply(file.text()))));
        changed.add(Document.of("kept.wits.xml", fileOf(kept)));
        return TestRunner.run(Project.check(changed, palette), name -> name.matches(".* from \\d+"))
                .toList();
    }

    private static String fileOf(List<CapturedTest> tests) {
        return ElementTemplate.of("Wits")
                .holding(tests.stream().map(CapturedTest::test).toArray(ElementTemplate[]::new))
                .xml();
    }
}
