package dev.wits.diagram.machine;

import dev.wits.diagram.paint.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the things near a place without looking at all of them, by sorting their boxes into large squares. */
final class BoxIndex<T> {
    private static final double SIDE = 256;

    private final Map<Square, List<T>> squares = new HashMap<>();

    private record Square(int column, int row) {
        static Square at(double x, double y) {
            return new Square((int) Math.floor(x / SIDE), (int) Math.floor(y / SIDE));
        }
    }

    void add(Box box, T thing) {
        squaresUnder(box)
                .forEach(square -> squares.computeIfAbsent(square, unused -> new ArrayList<>())
                        .add(thing));
    }

    /** Returns all whose boxes hold a point, and perhaps others. */
    List<T> near(double x, double y) {
        return squares.getOrDefault(Square.at(x, y), List.of());
    }

    /** Returns all whose boxes touch another, and perhaps others, and some more than once. */
    List<T> near(Box box) {
        List<T> found = new ArrayList<>();
        squaresUnder(box).forEach(square -> found.addAll(squares.getOrDefault(square, List.of())));
        return found;
    }

    private static List<Square> squaresUnder(Box box) {
        Square first = Square.at(box.x(), box.y());
        Square last = Square.at(box.right(), box.bottom());
        List<Square> under = new ArrayList<>();
        for (int column = first.column(); column <= last.column(); column++) {
            for (int row = first.row(); row <= last.row(); row++) {
                under.add(new Square(column, row));
            }
        }
        return under;
    }
}
