package dev.wits.program.value;

/** A constant vector or place. */
public record Point(double x, double y, double z) {
    /** Returns the point as a literal of a project with z up. */
    @Override
    public String toString() {
        return Space.USUAL.text(this);
    }
}
