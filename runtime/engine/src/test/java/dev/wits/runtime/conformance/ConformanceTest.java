package dev.wits.runtime.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the suite in {@code conformance/}. No test writes an expected trace: check a new one against the manual, and copy it. */
class ConformanceTest {
    private static final Pattern SEEN_BY_THE_GAME = Pattern.compile("\\d+ \\S+ (log|fault|start|call|stop|resume) .*");
    private static final List<Object> TRACE = List.of("trace");
    private static final Map<Case, TraceWriter> TRACES = new ConcurrentHashMap<>();

    static TraceWriter traceOf(Case test) {
        return TRACES.computeIfAbsent(test, unused -> ScriptRunner.run(test, test.steps()));
    }

    @ParameterizedTest
    @MethodSource("dev.wits.runtime.conformance.Case#all")
    void givesTheExpectedTraceAndHash(Case test) throws IOException {
        TraceWriter trace = traceOf(test);
        Path actual = Files.createDirectories(Path.of("target", "conformance")).resolve(test + ".txt");
        Files.writeString(actual, String.join("\n", trace.lines) + "\n");

        assertThat(trace.thrown).allMatch(ScriptedGame.Thrown.class::isInstance);
        assertThat(trace.lines)
                .as("the trace of %s, which is in %s", test, actual.toAbsolutePath())
                .containsExactlyElementsOf(test.expectedTrace());
    }

    /** The cases of limits trace next to nothing anyway. */
    static Stream<Case> traced() {
        return Case.all().stream()
                .filter(test -> test.steps().contains(TRACE) && !test.name().startsWith("limits-"));
    }

    /** The engine takes short cuts for an agent that nobody watches. */
    @ParameterizedTest
    @MethodSource("traced")
    void doesTheSameWhenNothingIsTraced(Case test) {
        List<List<Object>> untraced =
                test.steps().stream().filter(step -> !step.equals(TRACE)).toList();

        assertThat(ScriptRunner.run(test, untraced).lines)
                .containsExactlyElementsOf(test.expectedTrace().stream()
                        .filter(SEEN_BY_THE_GAME.asMatchPredicate())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"bundle.json", "script.json", "trace.txt"})
    void theManualQuotesTheFirstCase(String file) throws IOException {
        assertThat(Files.readString(Case.ROOT.resolve("docs/compiled-form.md")))
                .contains(Files.readString(Case.ROOT.resolve("conformance/first/" + file)));
    }
}
