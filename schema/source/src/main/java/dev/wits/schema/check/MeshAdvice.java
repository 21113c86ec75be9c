package dev.wits.schema.check;

/** What the commands and the editor both say of a scenario that does not suit its mesh. */
public final class MeshAdvice {
    public static final String TOO_LARGE =
            "too large for every size of body that is baked; add a <BodySize> to <Navmesh> whose Radius is at least its size, and whose Height is at least its bodyHeight";

    private static final double ROUNDING = 1e-6;

    private MeshAdvice() {}

    /** Tells whether so many places are off the navmesh that the axes or the unit are the likely cause. */
    public static boolean isMost(long off, long all) {
        return off >= 2 && 3 * off > 2 * all;
    }

    public static String mostAreOff(long off, long all, boolean yIsUp) {
        return off + " of the " + all + " entities and markers are off the navmesh, where " + (yIsUp ? "Y" : "Z")
                + " is up; check that <Project Up> and UnitsPerMetre are the mesh's, and then put their feet on a floor";
    }

    /** Tells whether a body can use the navmesh of a baked size. A marker, whose radius is 0, needs none. */
    public static boolean fits(double radius, double height, double bakedRadius, double bakedHeight) {
        return radius == 0 || (radius * (1 - ROUNDING) <= bakedRadius && height * (1 - ROUNDING) <= bakedHeight);
    }
}
