package dev.wits.cli;

import dev.wits.cli.report.CoveragePage;
import dev.wits.cli.report.JUnitReport;
import dev.wits.program.catalogue.Definitions;
import dev.wits.runtime.LoadException;
import dev.wits.schema.check.CheckedNode;
import dev.wits.schema.project.Project;
import dev.wits.testkit.Coverage;
import dev.wits.testkit.TestResult;
import dev.wits.testkit.TestRunner;
import dev.wits.workspace.export.OutputKind;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description = "Runs a project's <Test> definitions, with mocks in place of the game.",
        footer = "%nExample:%n  wits test samples/outpost --junit results.xml --coverage coverage.html")
final class TestCommand extends WitsCommand {
    @Parameters(paramLabel = "PATH", description = PATH_HELP)
    private Path path = Path.of("");

    @Option(names = "--junit", paramLabel = "FILE", description = "Write the results as JUnit XML, for a CI server.")
    private @Nullable Path junit;

    @Option(
            names = "--coverage",
            paramLabel = "FILE",
            description = "Write an HTML page of the graphs, coloured by what ran.")
    private @Nullable Path page;

    @Override
    public Integer call() {
        checkReports();
        Project project = check(editable(path));
        String title = titleOf(path);
        JUnitReport report = new JUnitReport(title);
        Coverage coverage = new Coverage(project);
        try {
            int failed = runAll(project, coverage, report);
            if (page != null) {
                write(OutputKind.COVERAGE, page, CoveragePage.of(title, project, coverage));
                err().println("wits: " + Coverage.share(coverage.runs().values()) + "; see " + page);
            }
            return failed == 0 ? Main.FINE : Main.FAILED;
        } catch (LoadException broken) {
            report.addBroken(broken);
            throw broken;
        } finally {
            if (junit != null) {
                write(OutputKind.JUNIT, junit, report.bytes());
            }
        }
    }

    private void checkReports() {
        if (junit != null) {
            checkOutput(OutputKind.JUNIT, junit);
        }
        if (page != null) {
            checkOutput(OutputKind.COVERAGE, page);
        }
        if (junit != null && page != null && OutputKind.isSameFile(junit, page)) {
            throw wrongCall("--junit and --coverage both name " + page + "; give each a file of its own");
        }
    }

    /** Returns how many failed. */
    private int runAll(Project project, Coverage coverage, JUnitReport report) {
        Function<CheckedNode, TestResult> runner = TestRunner.runner(project, coverage);
        project.problems().forEach(err()::println);
        List<CheckedNode> tests = project.definitions(Definitions.TEST);
        int failed = 0;
        for (CheckedNode test : tests) {
            long start = System.nanoTime();
            TestResult verdict = runner.apply(test);
            report.add(test.element(), verdict, (System.nanoTime() - start) / 1e9);
            out().println(verdict);
            failed += verdict.passed() ? 0 : 1;
        }
        if (tests.isEmpty()) {
            err().println("wits: " + path + " has no <Test> definitions");
        }
        out().println((tests.size() - failed) + " passed, " + failed + " failed");
        return failed;
    }
}
