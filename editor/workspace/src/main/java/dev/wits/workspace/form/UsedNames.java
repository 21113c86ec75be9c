package dev.wits.workspace.form;

import dev.wits.program.catalogue.AttributeType;
import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.program.catalogue.TestSteps;
import dev.wits.program.catalogue.TreeNodes;
import dev.wits.program.value.NameType;
import dev.wits.schema.declaration.Declarations;
import dev.wits.schema.expression.Expressions;
import dev.wits.schema.project.Project;
import dev.wits.schema.value.NameLists;
import dev.wits.schema.xml.Element;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** The words that a project uses without declaring them anywhere, so that the next use can be spelt alike. */
final class UsedNames {

    /** What a word names. */
    enum Topic {
        EVENT,
        SIDE,
        MARKER,
        /** A name that several markers of a scenario share. */
        ROUTE,
        TEST_MARKER,
        REGION,
        ENTITY,
        LINK,
        OBSTACLE,
        TAG,
        ROLE,
        KEY,
        EVENT_KEY
    }

    private final Map<Topic, Set<String>> words = new EnumMap<>(Topic.class);

    private UsedNames() {}

    UsedNames(Project project) {
        project.files().forEach(file -> file.root().ifPresent(root -> collect(root, project.declarations())));
    }

    /** Returns a copy that also has the words which levels give. */
    UsedNames with(Function<NameType, List<String>> inLevels) {
        UsedNames more = new UsedNames();
        words.forEach((topic, known) -> more.words.put(topic, new TreeSet<>(known)));
        inLevels.apply(NameType.MARKER).forEach(name -> more.add(Topic.MARKER, name));
        inLevels.apply(NameType.REGION).forEach(name -> more.add(Topic.REGION, name));
        inLevels.apply(NameType.LINK).forEach(name -> more.add(Topic.LINK, name));
        return more;
    }

    private void collect(Element element, Declarations declarations) {
        if (element.has(Trait.ENTITY)) {
            add(Topic.ENTITY, element.value("Name"));
            add(Topic.SIDE, element.value("Side"));
            add(Topic.ROLE, element.value("Role"));
            addEach(Topic.TAG, element.value("Tags"));
        } else if (element.is(TestSteps.MARKER)) {
            String name = element.value("Name");
            if (element.isIn(Definitions.TEST)) {
                add(Topic.TEST_MARKER, name);
            } else {
                add(about(Topic.MARKER).contains(name) ? Topic.ROUTE : Topic.MARKER, name);
            }
        } else if (element.is(TestSteps.REGION)) {
            add(Topic.REGION, element.value("Name"));
        } else if (element.has(Trait.SENDS)) {
            addEach(Topic.EVENT, element.value("Event"));
            if (!element.value("After").isEmpty()) {
                add(Topic.EVENT_KEY, element.value("Key"));
            }
        } else if (element.is(TreeNodes.CANCEL, TestSteps.CANCEL)) {
            add(Topic.EVENT_KEY, element.value("Key"));
        } else if (element.has(Trait.LISTENS)) {
            addEach(Topic.EVENT, element.value("Event"));
        } else if (element.has(Trait.REMEMBERS)) {
            add(Topic.KEY, element.value("Key"));
        } else if (element.is(TreeNodes.ACTION)) {
            declarations.parametersOf(element, TreeNodes.ACTION).forEach(parameter -> collect(element, parameter));
        }
        element.children().forEach(child -> collect(child, declarations));
    }

    private void collect(Element action, AttributeType parameter) {
        if (parameter.names() == NameType.LINK) {
            add(Topic.LINK, action.value(parameter.name()));
        } else if (parameter.names() == NameType.OBSTACLE) {
            add(Topic.OBSTACLE, action.value(parameter.name()));
        }
    }

    private void addEach(Topic topic, String list) {
        NameLists.names(list).forEach(word -> add(topic, word));
    }

    private void add(Topic topic, String word) {
        if (!word.isEmpty() && !word.equals("*") && !Expressions.isBraced(word)) {
            words.computeIfAbsent(topic, unused -> new TreeSet<>()).add(word);
        }
    }

    Set<String> about(Topic topic) {
        return words.getOrDefault(topic, Set.of());
    }
}
