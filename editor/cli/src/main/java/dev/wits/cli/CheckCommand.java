package dev.wits.cli;

import static dev.wits.diagram.DisplayText.count;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wits.program.catalogue.Parts;
import dev.wits.sandbox.Sandbox;
import dev.wits.schema.Problem;
import dev.wits.schema.project.Project;
import dev.wits.schema.project.ProjectFiles;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.names.NameCheck;
import dev.wits.workspace.scenario.LevelNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Lists a project's errors and warnings.",
        footer = "%nExample:%n  wits check samples/outpost")
final class CheckCommand extends WitsCommand {
    @Parameters(paramLabel = "PATH", description = PATH_HELP)
    private Path path = Path.of("");

    @Option(names = "--json", description = "Print the problems as JSON.")
    private boolean json;

    @Option(names = "--require-comments", description = "Fail a behaviour that has no comment.")
    private boolean requireComments;

    @Override
    public Integer call() {
        List<Problem> problems = ProjectFiles.bundleWithoutSources(path).isPresent() && !requireComments
                ? Sandbox.check(path)
                : problemsOfSources();
        long errors = problems.stream().filter(Problem::isError).count();
        long warnings = problems.size() - errors;
        if (json) {
            out().println(json(problems, errors, warnings).toPrettyString());
        } else {
            problems.forEach(out()::println);
            String found =
                    problems.isEmpty() ? "no problems" : count(errors, "error") + ", " + count(warnings, "warning");
            out().println(path + ": " + found);
        }
        return errors == 0 ? Main.FINE : Main.FAILED;
    }

    private List<Problem> problemsOfSources() {
        Project project = check(path);
        List<Problem> problems = new ArrayList<>(problemsOf(project, path));
        problems.addAll(LevelWarnings.of(project));
        if (!ProjectFiles.isBundle(path)) {
            problems.addAll(NameCheck.findings(project, LevelNames.of(Workspace.open(path))));
        }
        if (requireComments) {
            problems.addAll(uncommented(project));
        }
        return problems;
    }

    private static List<Finding> uncommented(Project project) {
        return project.declarations().behaviors().stream()
                .filter(behavior -> !hasComment(behavior.element()))
                .map(behavior -> behavior.element()
                        .error("'" + behavior.name() + "' has no comment; add a <Comment> that says what it is for"))
                .toList();
    }

    private static boolean hasComment(Element element) {
        return (element.is(Parts.COMMENT) && !element.text().isEmpty())
                || element.children().stream().anyMatch(CheckCommand::hasComment);
    }

    private static ObjectNode json(List<Problem> problems, long errors, long warnings) {
        ObjectNode report =
                JsonNodeFactory.instance.objectNode().put("errors", errors).put("warnings", warnings);
        ArrayNode list = report.putArray("problems");
        for (Problem problem : problems) {
            list.addObject()
                    .put("file", problem.file())
                    .put("line", problem.line())
                    .put("column", problem.column())
                    .put("severity", problem.isError() ? "error" : "warning")
                    .put("message", problem.message());
        }
        return report;
    }
}
