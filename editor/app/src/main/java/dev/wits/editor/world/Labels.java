package dev.wits.editor.world;

import dev.wits.diagram.paint.Box;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds room for the labels of one picture of a world. Those that are placed first get the best places. */
public final class Labels {
    private static final double GAP = 2;

    /** How far apart the places are that are tried far from a body, in pixels. */
    private static final int STRIDE = 16;

    private final Box room;

    /** The pixels that are taken, row by row, so that a crowd makes no place slower to try. */
    private final List<BitSet> rows;

    public Labels(Box room) {
        this.room = room;
        rows = Stream.generate(BitSet::new)
                .limit(Math.max(0, (int) Math.ceil(room.bottom())))
                .toList();
    }

    /** Keeps labels off something. */
    public void keepClear(Box box) {
        if (room.intersects(box)) {
            Box part = room.overlap(box);
            rowsOf(part).forEach(row -> row.set((int) part.x(), (int) Math.ceil(part.right())));
        }
    }

    /** Returns a free place in the room, at or beside the wanted one; or nothing. */
    public Optional<Box> place(Box wanted) {
        if (!room.intersects(wanted)) {
            return Optional.empty();
        }
        double row = wanted.height() + 1;
        double half = wanted.width() / 2;
        return takeFirstFree(Stream.of(
                wanted,
                wanted.moved(0, -row / 2),
                wanted.moved(0, row / 2),
                wanted.moved(half, 0),
                wanted.moved(-half, 0),
                wanted.moved(0, -row),
                wanted.moved(0, row)));
    }

    /** Returns a free place that touches a body, above it if that can be; or nothing. */
    Optional<Box> placeBeside(Box body, double width, double height) {
        return takeFirstFree(around(body.grown(GAP), width, height));
    }

    /** Returns the nearest free place, however far away; nothing only if the whole room is full. */
    Optional<Box> placeNear(Box body, double width, double height) {
        int steps = (int) (Math.max(room.width(), room.height()) / STRIDE);
        return takeFirstFree(IntStream.rangeClosed(0, steps)
                .boxed()
                .flatMap(step -> around(body.grown(GAP + step * STRIDE), width, height)));
    }

    private static Stream<Box> around(Box body, double width, double height) {
        Box above = new Box(body.centerX() - width / 2, body.y() - height, width, height);
        Box below = above.moved(0, height + body.height());
        Box right = new Box(body.right(), body.centerY() - height / 2, width, height);
        double aside = (width + body.width()) / 2 - height;
        return Stream.of(
                above,
                above.moved(aside, 0),
                above.moved(-aside, 0),
                below,
                right,
                right.moved(-width - body.width(), 0),
                below.moved(aside, 0),
                below.moved(-aside, 0));
    }

    private Optional<Box> takeFirstFree(Stream<Box> places) {
        Optional<Box> free = places.map(this::inside).filter(this::isFree).findFirst();
        free.ifPresent(this::keepClear);
        return free;
    }

    private boolean isFree(Box box) {
        return rowsOf(box)
                .mapToInt(row -> row.nextSetBit((int) box.x()))
                .allMatch(taken -> taken < 0 || taken >= box.right());
    }

    private Stream<BitSet> rowsOf(Box box) {
        return IntStream.range((int) box.y(), Math.min(rows.size(), (int) Math.ceil(box.bottom())))
                .mapToObj(rows::get);
    }

    private Box inside(Box box) {
        return new Box(
                Math.max(room.x(), Math.min(box.x(), room.right() - box.width())),
                Math.max(room.y(), Math.min(box.y(), room.bottom() - box.height())),
                box.width(),
                box.height());
    }
}
