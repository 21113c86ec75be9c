package dev.wits.diagram.machine;

import dev.wits.schema.project.GraphLayout.Bends;
import dev.wits.schema.project.GraphLayout.Position;
import dev.wits.schema.xml.Element;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a transition's arrow runs, as far as that can be changed by hand. Points are on the diagram.
 *
 * @param source a state, or the machine
 * @param origin the point from which a {@code Layout} block counts the bends
 * @param bends empty unless it was bent
 * @param label the middle of its labels, which is one of the bends if there are any
 */
public record ArrowCourse(
        Element source, List<Element> targets, Position origin, List<Position> bends, Position label) {
    public ArrowCourse withLabelAt(Position point) {
        return bends.isEmpty() ? through(List.of(point), point) : withBendAt(bends.indexOf(label), point);
    }

    public ArrowCourse withBendAt(int index, Position point) {
        List<Position> moved = new ArrayList<>(bends);
        return through(moved, moved.set(index, point).equals(label) ? point : label);
    }

    /** Adds a bend before the one at an index. The first that an arrow gets takes its label along. */
    public ArrowCourse withNewBend(int index, Position point) {
        List<Position> more = new ArrayList<>(bends);
        more.add(index, point);
        return through(more, bends.isEmpty() ? point : label);
    }

    public ArrowCourse withoutBend(int index) {
        List<Position> fewer = new ArrayList<>(bends);
        fewer.remove(index);
        return through(fewer, label);
    }

    private ArrowCourse through(List<Position> points, Position labelPoint) {
        return new ArrowCourse(source, targets, origin, points, labelPoint);
    }

    /** Returns what a {@code Layout} block must say for it to run so. */
    public Bends written() {
        return new Bends(
                bends.stream()
                        .map(point ->
                                new Position(Grid.snap(point.x() - origin.x()), Grid.snap(point.y() - origin.y())))
                        .toList(),
                Math.max(0, bends.indexOf(label)));
    }
}
