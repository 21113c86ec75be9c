package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.reference;

import dev.wits.program.catalogue.ElementType.Colour;
import dev.wits.program.catalogue.ElementType.Trait;

/** The elements that use shared sets. The checker puts a set's members in place, so no program holds any of these. */
public final class SetParts {
    /** It stands among options or among considerations. */
    public static final ElementType INCLUDE = include("Stands for the options, or the considerations, of a set.");

    /** Steps and goals are tree nodes, and so is what stands among them. */
    public static final ElementType INCLUDE_STEPS =
            include("Stands for the steps and goals of a set.").under(PlanNodes.GOAP_GROUP);

    public static final ElementType EXTEND = new ElementType(
                    "Extend", "Adds the members of one set to the end of another, for this archetype's agents only.")
            .needs(reference("Set", Namespace.SET, "The set that gains members."))
            .needs(reference("With", Namespace.SET, "The set that has them."))
            .parts(Parts.COMMENT)
            .icon("playlist-plus");

    private SetParts() {}

    private static ElementType include(String help) {
        return new ElementType("Include", help)
                .needs(reference("Set", Namespace.SET, "The set's name."))
                .with(NodeBasics.ID, NodeBasics.DISABLED)
                .parts(Parts.COMMENT)
                .is(Trait.INCLUDES)
                .icon("layers-triple-outline", Colour.VIOLET)
                .says("{Set}");
    }
}
