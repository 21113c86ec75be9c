package dev.wits.editor.panel;

import dev.wits.program.catalogue.Definitions;
import dev.wits.program.catalogue.ElementType;
import dev.wits.program.catalogue.ElementType.Trait;
import dev.wits.schema.declaration.NodeIds;
import dev.wits.schema.xml.Element;
import java.util.List;
import java.util.stream.Stream;

/** The groups in which a project's definitions are listed, in their order. */
enum DefinitionGroup {
    TREE("Trees", Definitions.TREE),
    MACHINE("State machines", Definitions.MACHINE),
    UTILITY("Utility selectors", Definitions.UTILITY),
    PLANNER("Planners", Definitions.HTN, Definitions.GOAP),
    SET("Sets", Definitions.OPTION_SET, Definitions.CONSIDERATION_SET, Definitions.GOAP_SET),
    TARGET("Targets", Definitions.TARGET),
    CONSIDERATION("Considerations", Definitions.CONSIDERATION),
    ARCHETYPE("Archetypes", Definitions.ARCHETYPE),
    BLACKBOARD("Blackboards", Definitions.BLACKBOARD),
    EVENT("Events", Definitions.EVENT_TYPE),
    FACT("Facts", Definitions.FACT_TYPE),
    ENUM("Enums", Definitions.ENUM),
    SCENARIO("Scenarios", Definitions.SCENARIO),
    TEST("Tests", Definitions.TEST),
    PALETTE("The game's palette"),
    PROJECT("Project", Definitions.PROJECT),
    UNKNOWN("Unknown");

    final String heading;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<ElementType> types;

    DefinitionGroup(String heading, ElementType... types) {
        this.heading = heading;
        this.types = List.of(types);
    }

    static DefinitionGroup of(Element definition) {
        return Stream.of(values())
                .filter(kind -> kind.types.stream().anyMatch(definition::is))
                .findFirst()
                .orElse(definition.has(Trait.GAME_CODE) ? PALETTE : UNKNOWN);
    }

    static String labelOf(Element definition) {
        return definition.is(Definitions.PROJECT) ? "Settings" : NodeIds.label(definition);
    }
}
