package dev.wits.program.value;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.regex.Pattern;

/** Reads and writes numbers the same way in every locale and on every release of Java. */
public final class Numbers {
    /** A decimal number, as a regular expression. */
    public static final String DECIMAL = "[+-]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?";

    /** {@link Math#toRadians} and {@link Math#toDegrees} promise no exact result, and platforms differ in the last bit. */
    public static final double RADIANS_IN_A_DEGREE = 0.017453292519943295;

    public static final double DEGREES_IN_A_RADIAN = 57.29577951308232;

    private static final Pattern NUMBER = Pattern.compile(DECIMAL);

    private Numbers() {}

    /** Returns the nearest Float, which may be infinite, or NaN if the text is no decimal number. */
    public static double parse(String text) {
        return NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    /** Writes a number without a needless ".0". */
    public static String text(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15 ? Long.toString((long) value) : floatText(value);
    }

    /** Writes the fewest digits that read back as the same Float, as {@link Double#toString} does from Java 19 on. */
    public static String floatText(double value) {
        return NumberOutput.toString(value, true);
    }
}
