package dev.wits.cli;

import dev.wits.testkit.TestRunner;
import dev.wits.testkit.Verdict;
import java.nio.file.Path;
import java.util.Iterator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "test",
        description = "Runs a project's <Test> definitions, with mocks in place of the game.",
        footer = "%nExample:%n  wits test samples/outpost")
final class TestCommand extends WitsCommand {
    @Parameters(paramLabel = "PATH", description = PATH_HELP)
    private Path path = Path.of("");

    @Override
    public Integer call() {
        int passed = 0;
        int failed = 0;
        for (Iterator<Verdict> verdicts = TestRunner.run(check(path)).iterator(); verdicts.hasNext(); ) {
            Verdict verdict = verdicts.next();
            out().println(verdict);
            if (verdict.passed()) {
                passed++;
            } else {
                failed++;
            }
        }
        if (passed + failed == 0) {
            err().println("wits: " + path + " has no <Test> definitions");
        }
        out().println(passed + " passed, " + failed + " failed");
        return failed == 0 ? Main.FINE : Main.FAILED;
    }
}
