package dev.wits.workspace.form;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.Parts;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.value.Space;
import dev.wits.protocol.NodeIndex;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Document;
import dev.wits.schema.xml.Element;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds things by name in documents as they are now, without waiting for a check. */
public record ProjectOutline(List<Document> documents) {
    /** Returns whether an element is a definition that an agent can run. */
    public static boolean isBehavior(Element element) {
        return element.type().filter(type -> type.has(Trait.BEHAVIOR)).isPresent();
    }

    /** Returns what stands at the top of the files, but for notes, layout and other tools' elements. */
    public List<Element> definitions() {
        return Document.definitionsIn(documents).stream()
                .filter(element -> !element.isForeign() && !element.is(Parts.COMMENT, Parts.LAYOUT))
                .toList();
    }

    /** Returns which way is up in the project, and its unit. */
    public Space space() {
        return definitions(Definitions.PROJECT)
                .findFirst()
                .map(Declarations::spaceOf)
                .orElse(Space.USUAL);
    }

    public Optional<Element> behavior(String name) {
        return named(name).filter(ProjectOutline::isBehavior).findFirst();
    }

    public Optional<Element> blackboard(String name) {
        return named(name).filter(element -> element.is(Definitions.BLACKBOARD)).findFirst();
    }

    public Stream<Element> named(String name) {
        return definitions().stream()
                .filter(element -> !name.isEmpty() && element.value("Name").equals(name));
    }

    /** Returns the behaviour to show first: that of the first agent in a scenario, or else the first of all. */
    public Optional<Element> mainBehavior() {
        Stream<Element> spawned = definitions(Definitions.SCENARIO)
                .flatMap(scenario -> scenario.children(TestSteps.SCENARIO_ENTITY).stream())
                .flatMap(entity -> behavior(entity.value("Behavior")).stream());
        return Stream.concat(spawned, definitions().stream().filter(ProjectOutline::isBehavior))
                .findFirst();
    }

    /** Returns the declarations of the variables and parameters that a definition sees, inherited ones first. */
    public List<Element> variablesOf(Element definition) {
        Deque<Element> owners = new ArrayDeque<>();
        Optional<Element> owner = Optional.of(definition);
        while (owner.isPresent() && !owners.contains(owner.get())) {
            owners.push(owner.get());
            owner = blackboard(owner.get().value(owner.get().is(Definitions.BLACKBOARD) ? "Extends" : "Blackboard"));
        }
        return owners.stream()
                .flatMap(element -> element.children().stream())
                .filter(child -> child.has(Trait.VARIABLE))
                .toList();
    }

    /** Finds what a running game knows by a key: a behaviour, a named target or consideration, or a part of one. */
    public Optional<Element> node(String key) {
        NodeIds identities = new NodeIds();
        return definitions().stream()
                .filter(NodeIndex::runs)
                .filter(definition -> key.startsWith(definition.value("Name")))
                .flatMap(definition -> Stream.concat(Stream.of(definition), definition.descendants()))
                .filter(element -> identities.keyOf(element).equals(key))
                .findFirst();
    }

    public Stream<Element> definitions(ElementType type) {
        return definitions().stream().filter(definition -> definition.is(type));
    }
}
