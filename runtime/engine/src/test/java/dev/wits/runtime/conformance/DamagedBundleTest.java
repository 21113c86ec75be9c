package dev.wits.runtime.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wits.program.Program;
import dev.wits.program.bundle.BadBundle;
import dev.wits.program.bundle.BundleReader;
import dev.wits.program.bundle.BundleWriter;
import dev.wits.runtime.LoadException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** For a long search, give {@code -Dwits.mutants=20000}, and another {@code -Dwits.seed}. */
class DamagedBundleTest {
    private static final int MUTANTS = Integer.getInteger("wits.mutants", 100);
    private static final long SEED = Long.getLong("wits.seed", 1);

    /** Steps that name something, which a mutant may well have renamed. */
    private static final Set<String> BY_NAME = Set.of("spawn", "swap", "set", "send", "variant");

    static Stream<Case> quickCases() {
        return Case.all().stream().filter(test -> !test.name().matches("limits-.*|script"));
    }

    @ParameterizedTest
    @MethodSource("quickCases")
    void aMutantIsRefusedOrElseIsReadWholeAndRuns(Case test) throws IOException {
        Program original = test.program();
        byte[] bundle = test.bundle();
        List<List<Object>> steps = test.steps();
        Random random = new Random(SEED + test.name().hashCode());
        int refused = 0;
        for (int i = 0; i < MUTANTS; i++) {
            byte[] mutant = BundleMutator.mutate(bundle, random);
            try {
                run(new ScriptRunner(original, mutant, test.seed()), steps);
                assertNothingIsIgnored(mutant);
            } catch (LoadException refusal) {
                assertThat(refusal.problems()).isNotEmpty().allMatch(at -> at.line() >= 1 && at.column() >= 1);
                assertThat(refusal).hasMessageNotContaining("Exception");
                refused++;
            } catch (BadBundle | RuntimeException | AssertionError | StackOverflowError failure) {
                Path kept = Files.write(Path.of("target", "mutant-" + test + ".json"), mutant);
                throw new AssertionError("with " + kept.toAbsolutePath(), failure);
            }
        }

        assertThat(refused).isStrictlyBetween(MUTANTS / 2, MUTANTS);
    }

    private static void run(ScriptRunner runner, List<List<Object>> steps) {
        for (List<Object> step : steps) {
            try {
                runner.step(step);
            } catch (IllegalArgumentException | ScriptRunner.Missing lacking) {
                if (lacking instanceof IllegalArgumentException && !BY_NAME.contains((String) step.get(0))) {
                    throw lacking;
                }
            }
        }
        for (Throwable thrown : runner.trace.thrown) {
            if (!(thrown instanceof ScriptedGame.Thrown)) {
                throw new AssertionError("the engine threw", thrown);
            }
        }
    }

    /** If the reader had passed over a member, or made one up, the program would be written back otherwise. */
    private static void assertNothingIsIgnored(byte[] mutant) throws BadBundle {
        assertThat(meaningOf(BundleWriter.write(BundleReader.read("bundle.json", mutant))))
                .isEqualTo(meaningOf(mutant));
    }

    private static Map<String, Object> meaningOf(byte[] bundle) {
        Map<String, Object> members = Json.object(withoutEmpties(Json.read(bundle)));
        members.keySet().removeAll(Set.of("features", "enums", "sourceMap", "events", "behaviorValues", "levels"));
        members.computeIfPresent("types", (name, types) -> Set.copyOf(Json.list(types)));
        return members;
    }

    private static Object withoutEmpties(Object json) {
        if (json instanceof Map<?, ?> members) {
            Map<String, Object> kept = new TreeMap<>();
            members.forEach((name, value) -> kept.put((String) name, withoutEmpties(value)));
            kept.values().removeIf(value -> List.of().equals(value) || Map.of().equals(value));
            return kept;
        }
        return json instanceof List<?> items
                ? items.stream().map(DamagedBundleTest::withoutEmpties).toList()
                : json;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            first    | "bundle":2              | "bundle":3             | this is a bundle of version 3
            first    | "add"                   | "teleport"             | needs teleport, which this engine lacks
            first    | ["variable","Int",0]    | ["variable","Int",1]   | there is no variable 1
            first    | ["constant","Int",1]    | ["constant","Int",1e10]| not a whole number
            first    | ["constant","Int",1]    | ["constant","Float",1] | the types in 'add' do not fit
            first    | "id":3                  | "id":2                 | a node is missing or out of order
            first    | "Reactive":false        | "Reactive":0           | wrong kind of value
            first    | "arguments"             | "argumnets"            | 'argumnets' has no meaning here
            calls    | "Behavior","Adds"]      | "Behavior","Calls"]    | cannot take this
            spawning | "Extends":"Grunt"       | "Extends":"Elite"      | in a circle
            machine  | "Initial":[4]           | "Initial":[1]          | cannot be entered
            machine  | "To":[3]                | "To":[3,4]             | cannot be entered
            order    | "kind":"Log"            | "kind":"Log","parts":1 | wrong kind of value
            goap     | "kind":"Goal"           | "kind":"Step"          | 'Cost' is missing
            saving   | "To":[5]                | "To":[99]              | cannot be entered
            """)
    void theErrorSaysWhatIsWrongAndOnWhichLine(String name, String from, String to, String reason) {
        Case test = new Case(name);
        String text = new String(test.bundle(), UTF_8);
        int at = text.indexOf(from);
        String damaged = text.substring(0, at) + to + text.substring(at + from.length());
        long line =
                reason.contains("lacks") ? 1 : text.substring(0, at + 1).lines().count();

        assertThatThrownBy(() -> new ScriptRunner(test.program(), damaged.getBytes(UTF_8), 1))
                .isInstanceOf(LoadException.class)
                .hasMessageStartingWith("bundle.json:" + line + ":")
                .hasMessageContaining(reason);
    }

    @Test
    void aBundleThatIsCutShortAnywhereIsRefused() {
        Case test = new Case("first");
        Program program = test.program();
        String text = new String(test.bundle(), UTF_8).strip();
        for (int length = 0; length < text.length(); length++) {
            byte[] start = text.substring(0, length).getBytes(UTF_8);

            assertThatThrownBy(() -> new ScriptRunner(program, start, 1))
                    .isInstanceOf(LoadException.class)
                    .hasMessageStartingWith("bundle.json:");
        }
    }

    @Test
    void aBehaviourThatRunsItselfIsRefused() {
        Case test = new Case("calls");
        String damaged = new String(test.bundle(), UTF_8).replace("\"Adds\"]}}", "\"Calls\"]}}");

        assertThatThrownBy(() -> new ScriptRunner(test.program(), damaged.getBytes(UTF_8), 1))
                .isInstanceOf(LoadException.class)
                .hasMessageContaining("Calls is used in a circle");
    }
}
