package dev.wits.editor.panel;

import dev.wits.diagram.paint.Icon;
import dev.wits.schema.catalogue.Catalogue;
import dev.wits.schema.project.Identities;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.stream.Stream;

/** The groups in which a project's definitions are listed, in their order. */
enum Kind {
    TREE("Trees", "Tree"),
    MACHINE("State machines", "Machine"),
    UTILITY("Utility selectors", "Utility"),
    PLANNER("Planners", "Htn", "Goap"),
    TARGET("Targets", "Target"),
    CONSIDERATION("Considerations", "Consideration"),
    ARCHETYPE("Archetypes", "Archetype"),
    BLACKBOARD("Blackboards", "Blackboard"),
    EVENT("Events", "EventType"),
    FACT("Facts", "FactType"),
    ENUM("Enums", "Enum"),
    SCENARIO("Scenarios", "Scenario"),
    TEST("Tests", "Test"),
    PALETTE(
            "The game's palette",
            "ActionType",
            "ConditionType",
            "ControlType",
            "ConsiderationType",
            "FilterType",
            "TargetType",
            "PropertyType",
            "FunctionType"),
    PROJECT("Project", "Project"),
    UNKNOWN("Unknown");

    private final String heading;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> tags;

    Kind(String heading, String... tags) {
        this.heading = heading;
        this.tags = List.of(tags);
    }

    static Kind of(Element definition) {
        return Stream.of(values())
                .filter(kind -> kind.tags.stream().anyMatch(definition::is))
                .findFirst()
                .orElse(UNKNOWN);
    }

    String heading() {
        return heading;
    }

    static String labelOf(Element definition) {
        return definition.is("Project") ? "Settings" : Identities.label(definition);
    }

    static Icon iconOf(Element element) {
        return Icon.of(Catalogue.typeOf(element).orElse(null));
    }
}
