package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.flag;
import static dev.wits.program.catalogue.AttributeType.test;
import static dev.wits.program.catalogue.AttributeType.text;

import java.util.List;

/** What tree nodes have in common. */
final class NodeBasics {
    static final AttributeType NAME = text("Name", "A label for people.");
    static final AttributeType ID = text("Id", "A stable identity for breakpoints, reloads, merges and saves.");
    static final AttributeType DISABLED = flag("Disabled", "As if it were not there.");

    static final List<AttributeType> COMMON = List.of(
            NAME,
            ID,
            test("When", "Checked before starting. If false, the node fails without starting."),
            test("While", "Checked before starting and on every tick. If false, the node is aborted and fails."),
            DISABLED);

    private NodeBasics() {}

    /** Describes an element that can be named, identified and disabled. */
    static ElementType labelled(String name, String help) {
        return new ElementType(name, help).with(NAME, ID, DISABLED);
    }

    static ElementType node(String group, String name, String help) {
        return new ElementType(name, help)
                .under(group)
                .colour(ElementType.Colour.GREEN)
                .with(COMMON.toArray(AttributeType[]::new))
                .parts(Parts.COMMENT, Parts.ON_EXIT);
    }
}
