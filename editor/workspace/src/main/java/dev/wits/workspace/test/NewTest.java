package dev.wits.workspace.test;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.schema.xml.Element;
import dev.wits.workspace.Workspace;
import dev.wits.workspace.edit.DefinitionEdits;
import dev.wits.workspace.edit.Edit;
import dev.wits.workspace.edit.ElementTemplate;
import dev.wits.workspace.form.ProjectOutline;
import java.util.Optional;
import java.util.stream.Stream;

/** Starts a test that runs as it stands, beside the other tests of the same behaviour. */
public final class NewTest {
    private NewTest() {}

    /**
     * Returns the edit that adds one.
     *
     * @param front the definition that the designer is looking at, which is what they most likely want to test
     */
    public static Edit named(String name, Optional<Element> front, Workspace workspace) {
        ProjectOutline outline = new ProjectOutline(workspace.documents());
        Optional<Element> subject =
                front.flatMap(definition -> subjectOf(definition, outline)).or(outline::mainBehavior);
        String attribute =
                subject.filter(found -> found.is(Definitions.ARCHETYPE)).isPresent() ? "Archetype" : "Behavior";
        String tested = subject.map(found -> found.value("Name")).orElse("");
        ElementTemplate test = ElementTemplate.of(Definitions.TEST)
                .with("Name", name)
                .with(attribute, tested)
                .holding(
                        ElementTemplate.of(TestSteps.MOCK).with("Type", "*").with("Returns", "Running"),
                        ElementTemplate.of(TestSteps.TICK));
        return add(test, workspace);
    }

    /** Returns the edit that adds a finished test. */
    public static Edit add(ElementTemplate test, Workspace workspace) {
        String attribute = test.attributes().containsKey("Archetype") ? "Archetype" : "Behavior";
        String tested = test.attributes().getOrDefault(attribute, "");
        String file = new ProjectOutline(workspace.documents())
                .definitions(Definitions.TEST)
                .filter(other -> other.value(attribute).equals(tested))
                .map(other -> other.source().name())
                .findFirst()
                .orElseGet(() -> workspace.fileFor(tested + " tests"));
        return DefinitionEdits.add(file, test);
    }

    private static Optional<Element> subjectOf(Element definition, ProjectOutline outline) {
        Stream<Element> candidates = definition.is(Definitions.TEST)
                ? Stream.of("Archetype", "Behavior").map(definition::value).flatMap(outline::named)
                : Stream.of(definition);
        return candidates
                .filter(found -> ProjectOutline.isBehavior(found) || found.is(Definitions.ARCHETYPE))
                .findFirst();
    }
}
