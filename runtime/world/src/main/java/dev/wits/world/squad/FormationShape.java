package dev.wits.world.squad;

import dev.wits.world.body.Spot;
import dev.wits.world.geometry.Vector2;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** How a formation is laid out. Its first slots are those nearest the head. */
public enum FormationShape {
    LINE,
    CIRCLE,
    V,
    DRAWN;

    /**
     * Returns so many offsets.
     *
     * @param led whether the head stands in the first place itself
     * @param drawing for a drawn one, places of which the first is the head's, facing +x
     */
    public List<Vector2> offsets(int count, double spacing, boolean led, List<Spot> drawing) {
        int skipped = led && this != CIRCLE ? 1 : 0;
        int places = count + skipped;
        return IntStream.range(skipped, places)
                .mapToObj(i -> switch (this) {
                    case LINE -> new Vector2(0, (aside(i) - (places % 2 == 0 && !led ? 0.5 : 0)) * spacing);
                    case V -> new Vector2(-Math.abs(aside(i)), aside(i)).times(spacing / Math.sqrt(2));
                    case CIRCLE ->
                        Vector2.along(
                                360.0 * i / places,
                                places < 6 ? spacing : spacing / 2 / StrictMath.sin(Math.PI / places));
                    case DRAWN -> drawn(i, spacing, drawing);
                })
                .toList();
    }

    /** Counts 0, 1, -1, 2, -2 and so on. */
    private static int aside(int index) {
        return index % 2 == 1 ? (index + 1) / 2 : -index / 2;
    }

    /** A drawing that is too small is repeated behind itself. */
    private static Vector2 drawn(int index, double spacing, List<Spot> drawing) {
        DoubleSummaryStatistics depth = drawing.stream().mapToDouble(Spot::x).summaryStatistics();
        int repeat = index / drawing.size();
        return Vector2.between(drawing.get(0), drawing.get(index % drawing.size()))
                .minus(new Vector2(repeat * (depth.getMax() - depth.getMin() + spacing), 0));
    }
}
