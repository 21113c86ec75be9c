package dev.wits.program.value;

import java.math.BigDecimal;

/**
 * Which axis of a project points up, and how long its unit is. Every coordinate stays along the game's own axes; this
 * says which two of them are the ground.
 *
 * @param yIsUp whether the ground is x and z, rather than x and y
 */
public record Space(boolean yIsUp, double unitsPerMetre) {
    /** What holds unless a project says otherwise. */
    public static final Space USUAL = new Space(false, 1);

    public static final double FEWEST_UNITS = 0.001;
    public static final double MOST_UNITS = 1_000_000;

    /** Returns whichever of a place's y and z lies along the ground. */
    public double ground(double y, double z) {
        return yIsUp ? z : y;
    }

    /** Returns whichever of a place's y and z is its height. */
    public double height(double y, double z) {
        return yIsUp ? y : z;
    }

    /** Returns the y of a place, from its second coordinate on the ground and its height. */
    public double y(double ground, double height) {
        return yIsUp ? height : ground;
    }

    /** Returns the z of the same place. */
    public double z(double ground, double height) {
        return yIsUp ? ground : height;
    }

    public Point at(double x, double ground, double height) {
        return new Point(x, y(ground, height), z(ground, height));
    }

    /** Tells whether the text of a place has its z. Two numbers are read as a place on the ground. */
    public boolean spellsZ(double z) {
        return yIsUp || z != 0;
    }

    /** Returns a point as a literal that reads back the same. */
    public String text(Point point) {
        String two = Numbers.text(point.x()) + ", " + Numbers.text(point.y());
        return spellsZ(point.z()) ? two + ", " + Numbers.text(point.z()) : two;
    }

    /** Tells whether a parameter's unit is that of a length, a speed or an acceleration. */
    public static boolean isMetric(String unit) {
        return unit.equals("m") || unit.equals("m/s") || unit.equals("m/s²");
    }

    /** Tells whether a default or a limit in some unit stands for another number in this project. */
    public boolean scales(String unit) {
        return unitsPerMetre != 1 && isMetric(unit);
    }

    /** Returns so many metres in the project's unit, without the rounding that would make 0.07 into 7.000000000000001. */
    public double units(double metres) {
        return Double.isFinite(metres)
                ? BigDecimal.valueOf(metres)
                        .multiply(BigDecimal.valueOf(unitsPerMetre))
                        .doubleValue()
                : metres;
    }

    /** Returns what to call a unit in this project, such as "cm/s" for "m/s". */
    public String nameOf(String unit) {
        if (!scales(unit)) {
            return unit;
        }
        return (unitsPerMetre == 100 ? "cm" : unitsPerMetre == 1000 ? "mm" : "units") + unit.substring(1);
    }
}
