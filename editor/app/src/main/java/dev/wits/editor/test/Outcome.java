package dev.wits.editor.test;

import dev.wits.schema.Problem;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.TestRunner;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How one test went.
 *
 * @param test the test as it was when it ran
 * @param culprit the step at which it failed, or whatever else was at fault; the test itself if it passed
 * @param why "" if it passed
 * @param files the project that it ran against
 */
record Outcome(Element test, Element culprit, String why, List<Document> files) {
    /** The runner's remedies are written as XML, which a designer need not see. */
    private static final Pattern STEP_AS_XML = Pattern.compile("add <(\\w+)[^<>]*/>");

    /** Runs a test of a project without errors. It may take a while, and may run on any thread. */
    static Outcome of(Element test, Project project) {
        Problem failure = TestRunner.run(project, test.value("Name")).failure().orElse(null);
        if (failure == null) {
            return new Outcome(test, test, "", project.files());
        }
        Element culprit = project.files().stream()
                .filter(file -> file.name().equals(failure.file()))
                .flatMap(file -> failure instanceof Finding finding
                        ? file.elementAt(finding.location().offset()).stream()
                        : Stream.empty())
                .findFirst()
                .orElse(test);
        String why = STEP_AS_XML.matcher(failure.message()).replaceAll("add a $1 step");
        return new Outcome(test, culprit, why.replaceFirst("^expected ", "Expected "), project.files());
    }

    boolean passed() {
        return why.isEmpty();
    }

    /** Returns the steps of a test, in order. */
    static List<Element> stepsOf(Element test) {
        return test.children().stream()
                .filter(child -> TestPage.STEPS.stream().anyMatch(step -> child.is(step.name())))
                .toList();
    }

    /** Returns the number of the step that failed, from 1, or 0 if no step was at fault. */
    int stepNumber() {
        return stepsOf(test).indexOf(culprit) + 1;
    }

    /** Returns why it failed, and at which step. */
    String explanation() {
        return stepNumber() == 0 ? why : "Step " + stepNumber() + ": " + why;
    }

    /** Returns whether the project has changed since it ran. */
    boolean isStale(List<Document> now) {
        return !files.stream()
                .map(Document::text)
                .toList()
                .equals(now.stream().map(Document::text).toList());
    }
}
