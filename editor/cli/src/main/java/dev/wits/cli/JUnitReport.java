package dev.wits.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wits.runtime.LoadException;
import dev.wits.schema.Problem;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.xml.Element;
import dev.wits.schema.xml.Markup;
import dev.wits.testkit.Verdict;
import java.util.Locale;

/** Test results in the XML that CI servers read. Each behaviour file is a class. */
final class JUnitReport {
    private final String suite;
    private final StringBuilder cases = new StringBuilder();
    private int tests;
    private int failures;
    private int errors;
    private double seconds;

    JUnitReport(String suite) {
        this.suite = suite;
    }

    void add(Element test, Verdict verdict, double took) {
        String failure = verdict.failure()
                .map(why -> "<failure" + attribute("message", why.message()) + ">" + Markup.text(why.toString())
                        + "</failure>")
                .orElse("");
        failures += verdict.passed() ? 0 : 1;
        add(verdict.test(), test.source().name(), test.location().line(), took, failure);
    }

    /** Stands in for the tests of a project that has errors, which a server would otherwise not count against it. */
    void addBroken(LoadException broken) {
        Problem first =
                broken.problems().stream().filter(Problem::isError).findFirst().orElseThrow();
        errors++;
        String all = Markup.text(String.valueOf(broken.getMessage()));
        add(
                "the project loads",
                first.file(),
                first.line(),
                0,
                "<error" + attribute("message", first.message()) + ">" + all + "</error>");
    }

    private void add(String name, String file, int line, double took, String content) {
        tests++;
        seconds += took;
        String stem = file.replaceAll(".*[/\\\\]", "").replace(ProjectFiles.EXTENSION, "");
        cases.append("    <testcase")
                .append(attribute("name", name))
                .append(attribute("classname", stem))
                .append(attribute("file", file))
                .append(attribute("line", line))
                .append(time(took))
                .append(content.isEmpty() ? "/>\n" : ">" + content + "</testcase>\n");
    }

    byte[] bytes() {
        String totals = attribute("tests", tests)
                + attribute("failures", failures)
                + attribute("errors", errors)
                + time(seconds);
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <testsuites%s>
                  <testsuite%s%s skipped="0">
                %s  </testsuite>
                </testsuites>
                """.formatted(totals, attribute("name", suite), totals, cases).getBytes(UTF_8);
    }

    private static String time(double seconds) {
        return attribute("time", String.format(Locale.ROOT, "%.3f", seconds));
    }

    private static String attribute(String name, Object value) {
        return " " + name + "=\"" + Markup.attribute(value.toString(), '"') + '"';
    }
}
