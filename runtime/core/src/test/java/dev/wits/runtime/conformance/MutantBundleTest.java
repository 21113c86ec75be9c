package dev.wits.runtime.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wits.program.Program;
import dev.wits.program.bundle.BadBundle;
import dev.wits.program.bundle.BundleReader;
import dev.wits.runtime.LoadException;
import dev.wits.schema.compiler.BundleWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For a long search, give {@code -Dwits.mutants=20000}, and another {@code -Dwits.seed}. */
class MutantBundleTest {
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
                ? items.stream().map(MutantBundleTest::withoutEmpties).toList()
                : json;
    }
}
