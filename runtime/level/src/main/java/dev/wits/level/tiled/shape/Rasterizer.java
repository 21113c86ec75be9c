package dev.wits.level.tiled.shape;

import dev.wits.level.model.LevelException;
import dev.wits.level.tiled.file.TiledElement;
import dev.wits.program.value.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the cells that a shape covers. Those are the cells whose centres it holds, and, wherever it passes between two
 * neighbouring centres, the nearer of them. So no step from cell to cell crosses a wall, however thin or tilted it is.
 * It gives only the cells within its window, and blames a part if they are too many.
 */
public record Rasterizer(CellBox window, WorkLimit workLimit, TiledElement cause, Rows rows) {
    /** Points are rounded to this many parts of a cell, so that a quarter turn leaves an edge exactly upright. */
    private static final double PRECISION = 1 << 20;

    /** Takes cells a stretch of a row at a time. A cell may come twice. */
    public interface Rows {
        void add(int y, int fromX, int endX) throws LevelException;
    }

    /** An edge, and the first and last scan lines that it crosses. Those lines are level in its own coordinates. */
    private record Edge(Point from, Point to, int first, int last) {
        double crossing(int line) {
            return snap(from.x() + (line - from.y()) / (to.y() - from.y()) * (to.x() - from.x()));
        }
    }

    /** Covers a shape in metres. One that lies between the centres, and parts none of them, takes its middle's cell. */
    public void cover(ObjectShape shape) throws LevelException {
        ObjectShape upright = shape.map(at -> new Point(snap(at.x()), snap(at.y()), 0));
        ObjectShape transposed = upright.map(at -> new Point(at.y(), at.x(), 0));
        List<Edge> acrossRows = edgesOf(upright, window.top(), window.bottom());
        List<Edge> acrossColumns = edgesOf(transposed, window.left(), window.right());
        scan(acrossRows, shape.closed(), true);
        scan(acrossColumns, shape.closed(), false);
        if (acrossRows.isEmpty() && acrossColumns.isEmpty()) {
            Point middle = upright.middle();
            addCell(Math.round(middle.x()), Math.round(middle.y()));
        }
    }

    private static double snap(double metres) {
        return Math.rint(metres * PRECISION) / PRECISION;
    }

    /** A closed shape's edge leaves out its lower end, so that each line is crossed an even number of times. */
    private List<Edge> edgesOf(ObjectShape shape, int firstLine, int endLine) throws LevelException {
        List<Point> points = shape.points();
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < points.size() - (shape.closed() ? 0 : 1); i++) {
            Point from = points.get(i);
            Point to = points.get((i + 1) % points.size());
            double lowerEnd = Math.max(from.y(), to.y());
            double first = Math.max(firstLine, Math.ceil(Math.min(from.y(), to.y())));
            double last = Math.min(endLine - 1, shape.closed() ? Math.ceil(lowerEnd) - 1 : Math.floor(lowerEnd));
            if (first <= last && from.y() != to.y()) {
                workLimit.add((long) ((last - first + 1) * WorkLimit.POINT), cause);
                edges.add(new Edge(from, to, (int) first, (int) last));
            }
        }
        edges.sort(Comparator.comparingInt(Edge::first));
        return edges;
    }

    private void scan(List<Edge> edges, boolean closed, boolean byRows) throws LevelException {
        List<Edge> active = new ArrayList<>();
        int next = 0;
        int line = 0;
        while (next < edges.size() || !active.isEmpty()) {
            line = active.isEmpty() ? edges.get(next).first() : line + 1;
            while (next < edges.size() && edges.get(next).first() == line) {
                active.add(edges.get(next++));
            }
            double[] crossings = crossings(active, line);
            for (int i = 0; i < crossings.length; i += closed ? 2 : 1) {
                double end = crossings[closed ? i + 1 : i];
                if (byRows) {
                    coverInRow(line, crossings[i], end);
                } else {
                    coverInColumn(line, crossings[i], end);
                }
            }
            int finished = line;
            active.removeIf(edge -> edge.last() == finished);
        }
    }

    private static double[] crossings(List<Edge> edges, int line) {
        double[] crossings = new double[edges.size()];
        Arrays.setAll(crossings, i -> edges.get(i).crossing(line));
        Arrays.sort(crossings);
        return crossings;
    }

    private void coverInRow(int y, double start, double end) throws LevelException {
        if (Math.ceil(start) >= end) {
            addCell(Math.round((start + end) / 2), y);
            return;
        }
        int fromX = (int) Math.max(window.left(), Math.ceil(start));
        int endX = (int) Math.min(window.right(), Math.ceil(end));
        if (fromX < endX) {
            workLimit.add(endX - fromX, cause);
            rows.add(y, fromX, endX);
        }
    }

    /** The rows have given the centres inside the shape, but perhaps not one that lies just on its edge. */
    private void coverInColumn(int x, double start, double end) throws LevelException {
        if (Math.ceil(start) >= end) {
            addCell(x, Math.round((start + end) / 2));
        } else if (Math.ceil(start) == start) {
            addCell(x, Math.round(start));
        }
    }

    private void addCell(long x, long y) throws LevelException {
        if (window.contains(x, y)) {
            rows.add((int) y, (int) x, (int) x + 1);
        }
    }
}
