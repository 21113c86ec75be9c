package dev.wits.program.value;

/** A constant vector or place. */
public record Point(double x, double y, double z) {
    /** Returns the point as a literal. */
    @Override
    public String toString() {
        return Numbers.text(x) + ", " + Numbers.text(y) + (z == 0 ? "" : ", " + Numbers.text(z));
    }
}
