package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import dev.wits.schema.project.GraphLayout;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All that the arrangement of one level depends on.
 *
 * @param states the shape and the kind of each state, and whether it is the initial one
 * @param claims the room that each needs, from its own place
 */
record LevelOutline(List<List<Object>> states, List<Box> claims, List<Link> links) {
    /** What a label leaves free of an arrow, at both ends together. */
    private static final double ARROW_ROOM = 3.0 * Grid.PITCH;

    /** Two states, by their indexes, and the size of the labels between them in a row and in a column. */
    record Link(int from, int to, Box inRow, Box inColumn) {}

    /** Returns whether the places that were found for an earlier outline have room for all that has changed since. */
    boolean fitsWhere(LevelOutline earlier, List<GraphLayout.Position> places) {
        if (!states.equals(earlier.states)) {
            return false;
        }
        List<Box> placed = IntStream.range(0, claims.size())
                .mapToObj(i ->
                        claims.get(i).moved(places.get(i).x(), places.get(i).y()))
                .toList();
        return IntStream.range(0, claims.size())
                        .allMatch(i -> claims.get(i).equals(earlier.claims.get(i)) || standsClear(i, placed))
                && links.stream().allMatch(link -> earlier.links.contains(link) || hasRoom(link, placed));
    }

    private static boolean standsClear(int index, List<Box> placed) {
        Box claim = placed.get(index).grown(BoxSpacing.LEAST);
        return IntStream.range(0, placed.size()).noneMatch(i -> i != index && claim.intersects(placed.get(i)));
    }

    private static boolean hasRoom(Link link, List<Box> placed) {
        Box from = placed.get(link.from());
        Box to = placed.get(link.to());
        double across = Math.max(to.x() - from.right(), from.x() - to.right());
        double down = Math.max(to.y() - from.bottom(), from.y() - to.bottom());
        return across >= link.inRow().width() + ARROW_ROOM
                || down >= link.inColumn().height() + ARROW_ROOM;
    }
}
