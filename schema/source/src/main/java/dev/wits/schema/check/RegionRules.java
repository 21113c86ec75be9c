package dev.wits.schema.check;

import dev.wits.program.expression.Expr;
import dev.wits.program.value.Point;
import dev.wits.program.value.Space;
import dev.wits.schema.declaration.Findings;
import java.util.List;

/** The rules of a {@code Region}'s outline and heights. */
final class RegionRules {
    /** Looking for crossings compares every two edges, which would be slow for more corners than this. */
    private static final int MOST_COMPARED = 1000;

    private RegionRules() {}

    static void check(CheckedNode region, Space space, Findings findings) {
        if (region.values().containsKey("Bottom")
                && region.values().containsKey("Top")
                && region.number("Top") <= region.number("Bottom")) {
            findings.add(region.error("Top", "nothing lies between Bottom and Top; make Top the greater"));
        }
        if (!(region.values().get("Corners") instanceof Expr.Constant constant
                && constant.value() instanceof List<?> items)) {
            return;
        }
        List<Point> corners = items.stream()
                .map(Point.class::cast)
                .map(at -> new Point(at.x(), space.ground(at.y(), at.z()), space.height(at.y(), at.z())))
                .toList();
        if (corners.size() < 3) {
            findings.add(region.error("Corners", "a region needs three corners; write them as 0, 0; 8, 0; 8, 5"));
        } else if (corners.stream().anyMatch(corner -> corner.z() != 0)) {
            findings.add(region.error(
                    "Corners",
                    "a corner has no height; give its X and " + (space.yIsUp() ? "Z" : "Y")
                            + ", and use Bottom and Top"));
        } else if (areInLine(corners)) {
            findings.add(region.error("Corners", "the corners lie on one line, so nothing is inside; move one aside"));
        } else if (corners.size() <= MOST_COMPARED && crossesItself(corners)) {
            findings.add(
                    region.warning("Corners", "the outline crosses itself; list the corners in their order round it"));
        }
    }

    private static boolean areInLine(List<Point> corners) {
        Point first = corners.get(0);
        Point other = corners.stream()
                .filter(corner -> !corner.equals(first))
                .findFirst()
                .orElse(first);
        return corners.stream().allMatch(corner -> side(first, other, corner) == 0);
    }

    private static boolean crossesItself(List<Point> corners) {
        for (int i = 0; i < corners.size(); i++) {
            for (int j = i + 2; j < corners.size(); j++) {
                Point a = corners.get(i);
                Point b = corners.get(i + 1);
                Point c = corners.get(j);
                Point d = corners.get((j + 1) % corners.size());
                if (side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Its sign says on which side of the line through two points a third lies. */
    private static double side(Point from, Point to, Point point) {
        return (to.x() - from.x()) * (point.y() - from.y()) - (to.y() - from.y()) * (point.x() - from.x());
    }
}
