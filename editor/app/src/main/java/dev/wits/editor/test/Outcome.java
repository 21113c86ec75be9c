package dev.wits.editor.test;

import dev.wits.diagram.form.StepWording;
import dev.wits.program.catalogue.Definitions;
import dev.wits.schema.Problem;
import dev.wits.schema.project.Project;
import dev.wits.schema.text.Finding;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import dev.wits.testkit.TestResult;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How one test went.
 *
 * @param test the test as it was when it ran
 * @param culprit the step at which it failed, or whatever else was at fault; the test itself if it passed
 * @param files the project that it ran against
 */
record Outcome(TestResult verdict, Element test, Element culprit, List<Document> files) {
    /** The runner's remedies are written as XML, which a designer need not see. */
    private static final Pattern STEP_AS_XML = Pattern.compile("add <(\\w+)[^<>]*/>");

    private static final Pattern FAULT = Pattern.compile("; before this, .*");

    /** Finds the elements that a verdict on a project is about. */
    static Outcome of(TestResult verdict, Project project) {
        Element test = project.definitions(Definitions.TEST).stream()
                .filter(definition -> definition.text("Name").equals(verdict.test()))
                .findFirst()
                .orElseThrow()
                .element();
        Optional<Element> culprit = Optional.empty();
        if (verdict.failure().orElse(null) instanceof Finding failure) {
            culprit = project.files().stream()
                    .filter(file -> file.name().equals(failure.file()))
                    .findFirst()
                    .flatMap(file -> file.elementAt(failure.location().offset()));
        }
        return new Outcome(verdict, test, culprit.orElse(test), project.files());
    }

    boolean passed() {
        return verdict.passed();
    }

    /** Returns the number of the step that failed, from 1, or 0 if no step was at fault. */
    int stepNumber() {
        return TestPage.stepsOf(test).indexOf(culprit) + 1;
    }

    /** Finds the failing step in a later version of the test by its text, since steps have no ids to be followed by. */
    Optional<Element> movedStepIn(Element later) {
        List<Element> alike = TestPage.stepsOf(later).stream()
                .filter(step -> step.xml().equals(culprit.xml()))
                .toList();
        return stepNumber() > 0 && alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    /** Returns why it failed, as a sentence to stand under the step, or "" if it passed. */
    String why() {
        String message = verdict.failure().map(Problem::message).orElse("");
        Matcher fault = FAULT.matcher(message);
        return verdict.instead().entrySet().stream()
                .map(actual -> "Instead, " + StepWording.happened(culprit, actual.getKey(), actual.getValue())
                        + (fault.find() ? fault.group() : ""))
                .findFirst()
                .or(() -> Optional.of(STEP_AS_XML.matcher(message).replaceAll("add a $1 step")))
                .filter(why -> !why.isEmpty())
                .map(why -> why.replaceFirst("^expected ", "Expected ").replaceFirst("^the ", "The ") + ".")
                .orElse("");
    }

    /** Returns the same for a list, where the step is not in view. */
    String explanation() {
        if (stepNumber() == 0) {
            return why();
        }
        return "Step " + stepNumber() + ": " + (verdict.instead().isEmpty() ? "" : StepWording.of(culprit) + ". ")
                + why();
    }

    /** Returns whether the project has changed since it ran. */
    boolean isStale(List<Document> now) {
        return !textsOf(files).equals(textsOf(now));
    }

    private static List<String> textsOf(List<Document> documents) {
        return documents.stream().map(Document::text).toList();
    }
}
