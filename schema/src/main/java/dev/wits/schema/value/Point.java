package dev.wits.schema.value;

/** A constant vector or place. */
public record Point(double x, double y, double z) {
    /** Returns the point as a literal. */
    @Override
    public String toString() {
        return Literals.number(x) + ", " + Literals.number(y) + (z == 0 ? "" : ", " + Literals.number(z));
    }
}
