package dev.wits.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.xml.XmlMapper;
import com.fasterxml.jackson.dataformat.xml.annotation.JacksonXmlElementWrapper;
import com.fasterxml.jackson.dataformat.xml.annotation.JacksonXmlProperty;
import com.fasterxml.jackson.dataformat.xml.annotation.JacksonXmlText;
import dev.wits.cli.terminal.VisibleText;
import dev.wits.runtime.LoadException;
import dev.wits.schema.Problem;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.TestResult;
import dev.wits.workspace.export.OutputKind;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Test results in the XML that CI servers read. Each behaviour file is a class. It has only what junit-10.xsd of Jenkins'
 * xUnit plug-in allows, so a failure's place is in its text.
 */
public final class JUnitReport {
    private static final String DECLARATION = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";

    private final String suite;
    private final List<TestCase> cases = new ArrayList<>();
    private double seconds;

    record TestSuites(
            @JacksonXmlProperty(isAttribute = true) int tests,
            @JacksonXmlProperty(isAttribute = true) long failures,
            @JacksonXmlProperty(isAttribute = true) long errors,
            @JacksonXmlProperty(isAttribute = true) String time,
            TestSuite testsuite) {}

    record TestSuite(
            @JacksonXmlProperty(isAttribute = true) String name,
            @JacksonXmlProperty(isAttribute = true) int tests,
            @JacksonXmlProperty(isAttribute = true) long failures,
            @JacksonXmlProperty(isAttribute = true) long errors,
            @JacksonXmlProperty(isAttribute = true) int skipped,
            @JacksonXmlProperty(isAttribute = true) String time,
            @JacksonXmlElementWrapper(useWrapping = false) List<TestCase> testcase) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record TestCase(
            @JacksonXmlProperty(isAttribute = true) String name,
            @JacksonXmlProperty(isAttribute = true) String classname,
            @JacksonXmlProperty(isAttribute = true) String time,
            @Nullable Failure failure,
            @Nullable Failure error) {}

    record Failure(
            @JacksonXmlProperty(isAttribute = true) String message,
            @JacksonXmlText String text) {
        static Failure of(Problem problem, String details) {
            return new Failure(VisibleText.of(problem.message()), VisibleText.of(details));
        }
    }

    public JUnitReport(String suite) {
        this.suite = VisibleText.line(suite);
    }

    public void add(Element test, TestResult verdict, double took) {
        Failure failure =
                verdict.failure().map(why -> Failure.of(why, why.toString())).orElse(null);
        seconds += took;
        cases.add(new TestCase(
                VisibleText.line(verdict.test()), classOf(test.source().name()), time(took), failure, null));
    }

    /** Stands in for the tests of a project that has errors, which a server would otherwise not count against it. */
    public void addBroken(LoadException broken) {
        Problem first =
                broken.problems().stream().filter(Problem::isError).findFirst().orElseThrow();
        Failure error = Failure.of(first, String.valueOf(broken.getMessage()));
        cases.add(new TestCase("the project loads", classOf(first.file()), time(0), null, error));
    }

    public byte[] bytes() {
        long failures = cases.stream().filter(test -> test.failure() != null).count();
        long errors = cases.stream().filter(test -> test.error() != null).count();
        TestSuite only = new TestSuite(suite, cases.size(), failures, errors, 0, time(seconds), cases);
        try {
            String report = XmlMapper.builder()
                    .enable(SerializationFeature.INDENT_OUTPUT)
                    .build()
                    .writer()
                    .withRootName("testsuites")
                    .writeValueAsString(new TestSuites(cases.size(), failures, errors, time(seconds), only));
            return String.join("\n", DECLARATION, OutputKind.JUNIT_MARK, report).getBytes(UTF_8);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String classOf(String file) {
        return VisibleText.line(file.replaceAll("(?s).*[/\\\\]", "").replace(ProjectFiles.EXTENSION, ""));
    }

    private static String time(double seconds) {
        return String.format(Locale.ROOT, "%.3f", seconds);
    }
}
