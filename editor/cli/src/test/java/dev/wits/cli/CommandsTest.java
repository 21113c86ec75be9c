package dev.wits.cli;

import static dev.wits.cli.Wits.OUTPOST;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @TempDir
    Path folder;

    private Path file(String definitions) throws IOException {
        return Files.writeString(folder.resolve("a.wits.xml"), "<Wits>\n" + definitions + "\n</Wits>\n");
    }

    @Test
    void theOutpostChecksAndPassesItsTests() {
        assertThat(Wits.call("check", OUTPOST, "--require-comments").out()).endsWith("no problems\n");

        Wits tests = Wits.call("test", OUTPOST);
        assertThat(tests.lastLine()).matches("[1-9]\\d* passed, 0 failed");
        assertThat(tests.code()).isZero();
    }

    @Test
    void aSeedGivesTheSameRunInAnyProcessAndLocaleAndAnotherSeedAnotherTrace() throws Exception {
        Wits first = Wits.call("run", OUTPOST, "--ticks", 600, "--seed", 1);
        List<String> turkish = List.of("-Duser.language=tr", "-Duser.country=TR");
        Wits again = Wits.process(folder, turkish, "run", OUTPOST, "--ticks", 600, "--seed", 1);
        Wits other = Wits.call("run", OUTPOST, "--ticks", 600, "--seed", 2);

        assertThat(first.lastLine()).matches("trace [0-9a-f]{16}");
        assertThat(again.out()).isEqualTo(first.out());
        assertThat(other.lastLine()).startsWith("trace ").isNotEqualTo(first.lastLine());
    }

    @Test
    void aNewProjectChecksTestsAndRuns() {
        Path project = folder.resolve("my ai");

        assertThat(Wits.call("new", project).code()).isZero();
        assertThat(Wits.call("check", project, "--require-comments").out()).endsWith("no problems\n");
        assertThat(Wits.call("test", project).lastLine()).isEqualTo("1 passed, 0 failed");
        assertThat(Wits.call("run", project).out()).contains("sentry: Time for a rest.");
    }

    @Test
    void aNewProjectOverwritesNothing() throws IOException {
        Path level = Files.writeString(folder.resolve("yard.map"), "mine");

        assertThat(Wits.call("new", folder).err()).contains("yard.map is in the way");
        assertThat(folder.toFile().list()).containsExactly("yard.map");
        assertThat(level).hasContent("mine");
        file("");
        assertThat(Wits.call("new", folder).err()).contains("holds a project already");
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "test", "run"})
    void aBrokenFileGetsItsPlaceCauseAndRemedyAndExitCodeOne(String command) throws IOException {
        Path broken = file("<Tree Name='T'><Wait Duration='1,5s'/></Tree>");

        Wits wits = Wits.call(command, folder);

        assertThat(wits.code()).isEqualTo(1);
        assertThat(wits.out()).startsWith(broken + ":2:32: error: '1,5s' has a decimal comma; write 1.5s\n");
        assertThat(wits.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "run"})
    void aBrokenLevelIsReportedLikeABrokenBehaviour(String command) throws IOException {
        Wits.call("new", folder);
        Path level = folder.resolve("yard.map");
        Files.writeString(level, Files.readString(level).replace("height 18", "height ten"));

        Wits wits = Wits.call(command, folder);

        assertThat(wits.code()).isEqualTo(1);
        assertThat(wits.out()).startsWith(level + ":2:");
    }

    @Test
    void problemsCanBeHadAsJson() throws IOException {
        file("<Tree Name='T'><AlwaysFail/></Tree>");

        Wits wits = Wits.call("check", folder, "--json", "--require-comments");

        JsonNode problem = new ObjectMapper().readTree(wits.out()).at("/problems/0");
        assertThat(problem.get("line").asInt()).isEqualTo(2);
        assertThat(problem.get("severity").asText()).isEqualTo("error");
        assertThat(problem.get("message").asText()).contains("'T' has no comment");
        assertThat(wits.code()).isEqualTo(1);
    }

    @Test
    void aFailingTestGivesExitCodeOne() throws IOException {
        file("""
                <Tree Name="T"><AlwaysFail/></Tree>
                <Test Name="good" Behavior="T"><Tick/><Expect Status="Failure"/></Test>
                <Test Name="bad" Behavior="T"><Tick/><Expect Status="Success"/></Test>""");

        Wits wits = Wits.call("test", folder);

        assertThat(wits.out())
                .startsWith("PASS good\nFAIL bad: expected Status Success")
                .endsWith("1 passed, 1 failed\n");
        assertThat(wits.code()).isEqualTo(1);
    }

    @Test
    void oneBehaviourRunsInAnEmptyWorldAndAFaultIsLoggedOnce() throws IOException {
        Path file = file("<Tree Name='T'><Selector><Log Message='{1 / 0}'/><Log Message='on'/></Selector></Tree>");

        Wits wits = Wits.call("run", file, "--behavior", "T", "--agents", 3, "--ticks", 2);

        assertThat(wits.out().lines().filter(line -> line.endsWith(": on"))).hasSize(6);
        assertThat(wits.out()).containsOnlyOnce("division by zero");
        assertThat(wits.code()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", quoteCharacter = '`', textBlock = """
            chek                           -> Did you mean: wits check
            check                          -> Missing required parameter
            check nowhere                  -> there is no file or folder nowhere
            run FILE --ticks many          -> 'many' is not a whole number
            run FILE --ticks -1            -> cannot be negative
            run FILE --wait                -> --wait needs --debug
            run FILE --agents 2            -> --agents needs --behavior
            run FILE                       -> has no <Scenario>
            run FILE --behavior Guard      -> Guard needs post
            run FILE --behavior gaurd      -> did you mean 'Guard'?
            """)
    void aWrongCallSaysWhatIsWrongWithExitCodeTwo(String call, String message) throws IOException {
        Path file = file("<Tree Name='Guard'><Parameter Name='post' Type='Int' Required='true'/><AlwaysFail/></Tree>");

        Wits wits = Wits.call(Pattern.compile(" ")
                .splitAsStream(call)
                .map(word -> word.equals("FILE") ? file : word)
                .toArray());

        assertThat(wits.err()).contains(message);
        assertThat(wits.code()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"edit", "new", "check", "test", "run"})
    void everyCommandHasHelpWithAnExample(String command) {
        assertThat(Wits.call(command, "--help").out()).contains("Example:", "  wits " + command + " ");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withoutADisplayTheEditorSaysSoAndPointsToRun() throws Exception {
        Wits wits = Wits.process(folder, List.of("-Duser.home=" + folder));

        assertThat(wits.err()).contains("needs a display", "wits run");
        assertThat(wits.code()).isEqualTo(1);
    }

    @Test
    void aHeadlessCommandNeverLoadsJavaFx() throws Exception {
        Wits wits = Wits.process(folder, List.of("-verbose:class"), "check", OUTPOST);

        assertThat(wits.out())
                .contains("no problems", " dev.wits.cli.CheckCommand ")
                .doesNotContain("] javafx.");
    }
}
