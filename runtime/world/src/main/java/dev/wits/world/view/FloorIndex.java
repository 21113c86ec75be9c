package dev.wits.world.view;

import dev.wits.world.body.Spot;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the heights of a navmesh over a place. Its polygons are sorted into a grid of columns. */
final class FloorIndex {
    private static final int SIDE = 128;

    private final List<Figure> polygons;
    private final DoubleSummaryStatistics xs;
    private final DoubleSummaryStatistics ys;
    private final List<List<Figure>> columns =
            Stream.<List<Figure>>generate(ArrayList::new).limit(SIDE * SIDE).toList();

    FloorIndex(List<Figure> polygons) {
        this.polygons = polygons;
        xs = extent(polygons, Spot::x);
        ys = extent(polygons, Spot::y);
        for (Figure polygon : polygons) {
            DoubleSummaryStatistics across = extent(List.of(polygon), Spot::x);
            DoubleSummaryStatistics down = extent(List.of(polygon), Spot::y);
            for (int y = indexOf(down.getMin(), ys); y <= indexOf(down.getMax(), ys); y++) {
                for (int x = indexOf(across.getMin(), xs); x <= indexOf(across.getMax(), xs); x++) {
                    columns.get(y * SIDE + x).add(polygon);
                }
            }
        }
    }

    List<Figure> polygons() {
        return polygons;
    }

    private static DoubleSummaryStatistics extent(List<Figure> figures, ToDoubleFunction<Spot> axis) {
        return figures.stream()
                .flatMap(figure -> figure.corners().stream())
                .mapToDouble(axis)
                .summaryStatistics();
    }

    private static int indexOf(double coordinate, DoubleSummaryStatistics axis) {
        double share = (coordinate - axis.getMin()) / (axis.getMax() - axis.getMin());
        return Math.max(0, Math.min(SIDE - 1, (int) (share * SIDE)));
    }

    /** Returns them from the lowest up. */
    double[] heightsAt(double x, double y) {
        return columns.get(indexOf(y, ys) * SIDE + indexOf(x, xs)).stream()
                .mapToDouble(polygon -> polygon.heightAt(x, y))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }

    /** Returns the heights in the middle of each column. */
    Stream<double[]> samples() {
        return IntStream.range(0, SIDE * SIDE)
                .filter(column -> !columns.get(column).isEmpty())
                .mapToObj(column -> heightsAt(middleOf(column % SIDE, xs), middleOf(column / SIDE, ys)));
    }

    double areaOfASample() {
        return (xs.getMax() - xs.getMin()) * (ys.getMax() - ys.getMin()) / (SIDE * SIDE);
    }

    private static double middleOf(int index, DoubleSummaryStatistics axis) {
        return axis.getMin() + (index + 0.5) / SIDE * (axis.getMax() - axis.getMin());
    }
}
