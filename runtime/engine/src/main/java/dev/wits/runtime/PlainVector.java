package dev.wits.runtime;

/** What {@link Vector#of} gives. */
record PlainVector(double x, double y, double z) implements Vector {
    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
