package dev.wits.sandbox.game;

import dev.wits.world.level.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The standing actors, filed by square of ground, so that finding those near a place need not look at the rest. */
final class Crowd {
    /** The side of a square, in metres. */
    private static final double SIDE = 8;

    private record Square(int column, int row) {
        static Square at(double x, double y) {
            return new Square((int) Math.floor(x / SIDE), (int) Math.floor(y / SIDE));
        }

        static Square at(Spot spot) {
            return at(spot.x(), spot.y());
        }
    }

    private final Map<Square, List<Actor>> squares = new HashMap<>();

    void add(Actor actor) {
        squares.computeIfAbsent(Square.at(actor.spot()), square -> new ArrayList<>())
                .add(actor);
    }

    void remove(Actor actor) {
        leave(actor, actor.spot());
    }

    /** Files an actor again after a step. One that has fallen stays out. */
    void moved(Actor actor, Spot from) {
        if (actor.isStanding() && !Square.at(from).equals(Square.at(actor.spot()))) {
            leave(actor, from);
            add(actor);
        }
    }

    private void leave(Actor actor, Spot spot) {
        squares.computeIfPresent(Square.at(spot), (square, actors) -> {
            actors.remove(actor);
            return actors.isEmpty() ? null : actors;
        });
    }

    /** Returns those in the squares that a circle may touch, in the scenario's order. */
    List<Actor> around(double x, double y, double radius) {
        Square first = Square.at(x - radius, y - radius);
        Square last = Square.at(x + radius, y + radius);
        List<Actor> found = new ArrayList<>();
        if ((1.0 + last.column() - first.column()) * (1.0 + last.row() - first.row()) > squares.size()) {
            // A wide circle covers mostly empty ground, so it is quicker to go through the squares in use.
            squares.forEach((square, actors) -> {
                if (square.column() >= first.column()
                        && square.column() <= last.column()
                        && square.row() >= first.row()
                        && square.row() <= last.row()) {
                    found.addAll(actors);
                }
            });
        } else {
            for (long row = first.row(); row <= last.row(); row++) {
                for (long column = first.column(); column <= last.column(); column++) {
                    found.addAll(squares.getOrDefault(new Square((int) column, (int) row), List.of()));
                }
            }
        }
        found.sort(Comparator.comparingInt(Actor::order));
        return found;
    }
}
