package dev.wits.editor.debug.testcapture;

import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.ScoringParts;
import dev.wits.runtime.LoadException;
import dev.wits.schema.Problem;
import dev.wits.schema.project.Project;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.Rehearsal;
import dev.wits.testkit.TestResult;
import dev.wits.testkit.TestRunner;
import dev.wits.workspace.edit.EditRefused;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.names.Patch;
import dev.wits.workspace.testcapture.CapturedTest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs a test against a project's files without adding it to them. Any thread may use it. */
public record DryRun(List<Document> files, Document sandboxPalette) implements CapturedTest.Judge {
    private static final String FILE = "the new test";

    @Override
    public Optional<CapturedTest.Objection> judge(ElementTemplate test) {
        Document file = Document.of(FILE, CapturedTest.fileOf(test));
        Project project = with(file);
        Optional<? extends Problem> failure;
        try {
            failure = TestRunner.run(
                            project, name -> name.equals(test.attributes().get("Name")))
                    .findFirst()
                    .flatMap(TestResult::failure);
        } catch (LoadException e) {
            failure = e.problems().stream().filter(Problem::isError).findFirst();
        }
        return failure.map(problem -> new CapturedTest.Objection(stepAt(problem, file), problem.message()));
    }

    /** Compiles a test that has no errors, so that its steps can be tried in any selection. */
    Rehearsal rehearse(ElementTemplate test) {
        return new Rehearsal(
                with(Document.of(FILE, CapturedTest.fileOf(test))),
                test.attributes().getOrDefault("Name", ""));
    }

    /** Returns the project with the weight of every option of a name multiplied by a factor. */
    DryRun withWeight(String option, double factor) {
        return new DryRun(
                files.stream().map(file -> withWeight(file, option, factor)).toList(), sandboxPalette);
    }

    private static Document withWeight(Document file, String name, double factor) {
        return Patch.apply(
                file,
                file.root().stream()
                        .flatMap(Element::descendants)
                        .filter(option -> option.is(ScoringParts.OPTION)
                                && option.value("Name").replace(",", "").strip().equals(name))
                        .map(option -> option.attribute("Weight")
                                .map(weight -> Patch.ofValue(
                                        weight,
                                        "{" + factor + " * (" + weight.value().replaceAll("^\\s*\\{|}\\s*$", "")
                                                + ")}"))
                                .orElseGet(() -> Patch.addingAttributes(option, " Weight=\"" + factor + '"')))
                        .toList());
    }

    private Project with(Document file) {
        return Project.check(Stream.concat(files.stream(), Stream.of(file)).toList(), sandboxPalette);
    }

    private static int stepAt(Problem problem, Document file) {
        if (!problem.file().equals(FILE)) {
            throw new EditRefused("The project has an error, so no test can run: " + problem);
        }
        Element test = file.root().orElseThrow().children().get(0);
        long begun = test.children().stream()
                .filter(step -> !step.is(Parts.COMMENT, Parts.ARGUMENT))
                .filter(step -> step.location().line() <= problem.line())
                .count();
        return (int) Math.max(0, begun - 1);
    }
}
