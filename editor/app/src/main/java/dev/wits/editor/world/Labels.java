package dev.wits.editor.world;

import dev.wits.diagram.paint.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds room for the labels of one frame of the world. Those that are placed first get the best places. */
final class Labels {
    private final Box room;
    private final List<Box> taken = new ArrayList<>();

    Labels(Box room) {
        this.room = room;
    }

    /** Returns a place in the room, at or beside the wanted one, that no other label has; or nothing. */
    Optional<Box> place(Box wanted) {
        if (!room.intersects(wanted)) {
            return Optional.empty();
        }
        double row = wanted.height() + 1;
        double half = wanted.width() / 2;
        Optional<Box> free = Stream.of(
                        wanted,
                        wanted.moved(0, row / 2),
                        wanted.moved(half, 0),
                        wanted.moved(-half, 0),
                        wanted.moved(0, row),
                        wanted.moved(0, -2 * row))
                .map(this::inside)
                .filter(box -> taken.stream().noneMatch(box::intersects))
                .findFirst();
        free.ifPresent(taken::add);
        return free;
    }

    private Box inside(Box box) {
        return new Box(
                Math.max(room.x(), Math.min(box.x(), room.right() - box.width())),
                Math.max(room.y(), Math.min(box.y(), room.bottom() - box.height())),
                box.width(),
                box.height());
    }
}
