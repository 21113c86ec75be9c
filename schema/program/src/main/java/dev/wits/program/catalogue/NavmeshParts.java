package dev.wits.program.catalogue;

import static dev.wits.program.catalogue.AttributeType.fixed;

import dev.wits.program.value.ValueType;

/** The elements that say how a scenario's mesh is baked. */
public final class NavmeshParts {
    public static final AttributeType HEIGHT =
            length("Height", "How tall the bodies are.").atLeast(0.01).byDefault("1.8");
    public static final AttributeType RADIUS = length("Radius", "How far they keep from walls and edges.")
            .atLeast(0.01)
            .byDefault("0.4");
    public static final AttributeType CLIMB =
            length("Climb", "The highest step that they walk up; a quarter of Height if left out.");
    public static final AttributeType SLOPE = fixed("Slope", ValueType.FLOAT, "The steepest slope that they walk up.")
            .in("degrees")
            .between(0, 80)
            .byDefault("45");
    public static final AttributeType JUMP_DOWN =
            length("JumpDown", "How far they drop; with 0 they do not.").byDefault("0");
    public static final AttributeType JUMP_UP =
            length("JumpUp", "How high they jump; with 0 they do not.").byDefault("0");
    public static final AttributeType JUMP_ACROSS = length(
                    "JumpAcross", "How wide a gap they jump; with 0 they do not.")
            .byDefault("0");

    public static final ElementType BODY_SIZE = new ElementType("BodySize", "A further size of body to bake for.")
            .with(HEIGHT, RADIUS)
            .parts(Parts.COMMENT)
            .icon("human-male-height");

    public static final ElementType NAVMESH = new ElementType("Navmesh", "How a level that is a mesh is baked.")
            .with(HEIGHT, RADIUS, CLIMB, SLOPE, JUMP_DOWN, JUMP_UP, JUMP_ACROSS)
            .parts(Parts.COMMENT, BODY_SIZE)
            .icon("vector-polygon");

    private NavmeshParts() {}

    private static AttributeType length(String name, String help) {
        return fixed(name, ValueType.FLOAT, help).in("m").atLeast(0);
    }
}
