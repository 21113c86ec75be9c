package dev.wits.world.spatial;

import dev.wits.runtime.Body;
import dev.wits.runtime.FaultException;
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;

/**
 * Reads and moves one of the game's bodies in the kit's frame. It is {@link TrackedBody}'s base rather than a field of
 * it, which would cost each body of a crowd another trip to memory.
 */
public abstract sealed class BodyAdapter permits TrackedBody {
    /** Has the size and the sight that a walker has by default, for a body that only the game moves. */
    private static final Walker PLAIN = new Walker() {
        @Override
        public void moveTo(double x, double y) {
            throw cannotMove();
        }

        @Override
        public void moveTo(double x, double y, double z) {
            throw cannotMove();
        }

        @Override
        public void turnTo(double facing) {
            throw cannotMove();
        }
    };

    /** In metres. */
    public static final double USUAL_HEIGHT = PLAIN.height();

    private final Body body;
    private final Walker walker;
    final Frame frame;

    /** How many of the walker's units make a metre. */
    private final double units;

    BodyAdapter(Body body, Frame frame) {
        this.body = body;
        this.walker = body instanceof Walker own ? own : PLAIN;
        this.frame = frame;
        this.units = walker.unitsPerMetre();
        if (body instanceof Walker && units != frame.unitsPerMetre()) {
            throw new IllegalStateException("The project has " + frame.unitsPerMetre() + " units to the metre, but "
                    + body.getClass().getName() + " has " + units
                    + ". Override its unitsPerMetre() to give the project's");
        }
    }

    /** Returns the game's object, whose coordinates are in the game's frame. */
    public Body body() {
        return body;
    }

    /** Returns the game's object, for its angles and colour. Its lengths are not in metres, as those here are. */
    public Walker walker() {
        return walker;
    }

    /** Reads where the body is at this moment. */
    public double bodyX() {
        return frame.kitX(body.x());
    }

    public double bodyY() {
        return frame.kitY(body.y(), body.z());
    }

    public double bodyZ() {
        return frame.kitZ(body.y(), body.z());
    }

    public double height() {
        return walker.height() / units;
    }

    public double sightRange() {
        return walker.sightRange() / units;
    }

    double bodyRadius() {
        return units == 1 ? walker.radius() : walker.radius() / units;
    }

    /** Tells whether the kit can move and turn it. */
    public boolean isWalker() {
        return !PLAIN.equals(walker);
    }

    void moveBody(double x, double y) {
        walker.moveTo(frame.units(x), frame.units(y));
    }

    /** A body that keeps its height need not be able to change it. */
    void placeBody(Spot spot) {
        if (spot.z() == bodyZ()) {
            moveBody(spot.x(), spot.y());
        } else {
            walker.moveTo(frame.gameX(spot.x()), frame.gameY(spot.y(), spot.z()), frame.gameZ(spot.y(), spot.z()));
        }
    }

    static FaultException cannotMove() {
        return new FaultException("the kit cannot move or turn this agent; its body must implement Walker");
    }
}
