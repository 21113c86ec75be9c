package dev.wits.cli;

import dev.wits.runtime.Up;
import dev.wits.world.NavmeshSettings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say how a mesh is baked. */
final class BakeOptions {
    @Option(
            names = "--up",
            required = true,
            paramLabel = "y|z",
            converter = Axis.class,
            description = "The axis that points up in the mesh.")
    private Up up = Up.Y;

    @Option(
            names = "--height",
            required = true,
            paramLabel = "LENGTH",
            converter = Amount.class,
            description = "How tall the body is, in the mesh's unit, as all lengths are.")
    private double height;

    @Option(
            names = "--radius",
            required = true,
            paramLabel = "LENGTH",
            converter = Amount.class,
            description = "How far it keeps from walls and edges.")
    private double radius;

    @Option(
            names = "--climb",
            paramLabel = "LENGTH",
            converter = Amount.class,
            description = "The highest step that it walks up: a quarter of its height.")
    private @Nullable Double climb;

    @Option(
            names = "--slope",
            paramLabel = "DEGREES",
            converter = Amount.class,
            description = "The steepest slope that it walks up: 45.")
    private @Nullable Double slope;

    @Option(
            names = "--jump-down",
            paramLabel = "LENGTH",
            converter = Amount.class,
            description = "How far it drops. Jumps are off unless given.")
    private double jumpDown;

    @Option(names = "--jump-up", paramLabel = "LENGTH", converter = Amount.class, description = "How high it jumps.")
    private double jumpUp;

    @Option(
            names = "--jump-across",
            paramLabel = "LENGTH",
            converter = Amount.class,
            description = "How wide a gap it jumps.")
    private double jumpAcross;

    @Option(
            names = "--units-per-metre",
            paramLabel = "N",
            converter = Amount.class,
            description = "The project's UnitsPerMetre: 1. It converts no length that you give.")
    private double unitsPerMetre = 1;

    static final class Axis implements ITypeConverter<Up> {
        @Override
        public Up convert(String text) {
            return switch (text) {
                case "y", "Y" -> Up.Y;
                case "z", "Z" -> Up.Z;
                default -> throw new TypeConversionException("'" + text + "' cannot point up; write y or z");
            };
        }
    }

    static final class Amount implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            if (!MeshRoute.isNumber(text) || Double.parseDouble(text) < 0) {
                throw new TypeConversionException("'" + text + "' is not a number from 0 up; write one such as 0.6");
            }
            return Double.parseDouble(text);
        }
    }

    /**
     * Returns the settings.
     *
     * @throws IllegalArgumentException if one is out of its range
     */
    NavmeshSettings settings() {
        NavmeshSettings settings = NavmeshSettings.of(up, height, radius)
                .unitsPerMetre(unitsPerMetre)
                .jumpDown(jumpDown)
                .jumpUp(jumpUp)
                .jumpAcross(jumpAcross);
        settings = climb == null ? settings : settings.climb(climb);
        return slope == null ? settings : settings.slope(slope);
    }
}
