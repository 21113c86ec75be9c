package dev.wits.world.spatial;

import dev.wits.world.body.Walker;

/**
 * How many of each of a walker's sizes make a metre. Those that it overrides are in the game's unit, and the defaults
 * that it inherits are in metres.
 */
record SizeUnits(double radius, double height, double sightRange) {
    private static final SizeUnits METRES = new SizeUnits(1, 1, 1);

    static SizeUnits of(Walker walker, Frame frame) {
        return frame.unitsPerMetre() == 1
                ? METRES
                : new SizeUnits(
                        unitOf("radius", walker, frame),
                        unitOf("height", walker, frame),
                        unitOf("sightRange", walker, frame));
    }

    private static double unitOf(String size, Walker walker, Frame frame) {
        try {
            return walker.getClass().getMethod(size).getDeclaringClass() == Walker.class ? 1 : frame.unitsPerMetre();
        } catch (NoSuchMethodException renamed) {
            throw new IllegalStateException("An obfuscator must keep the name of Walker." + size, renamed);
        }
    }
}
