package dev.wits.world.spatial;

import dev.wits.runtime.Body;
import dev.wits.runtime.Simulation;
import dev.wits.runtime.Up;
import dev.wits.runtime.Vector;
import dev.wits.world.body.Spot;

/** Converts between a game's axes and unit, and the kit's own, which are z up and metres. */
public record Frame(Up up, double unitsPerMetre) {
    /** The kit's own. */
    public static final Frame PLAIN = new Frame(Up.Z, 1);

    public static Frame of(Simulation simulation) {
        return new Frame(simulation.up(), simulation.unitsPerMetre());
    }

    public double metres(double length) {
        // Every body is read through this on every tick, and dividing is slow.
        return unitsPerMetre == 1 ? length : length / unitsPerMetre;
    }

    public double units(double metres) {
        return metres * unitsPerMetre;
    }

    public double kitX(double x) {
        return metres(x);
    }

    public double kitY(double y, double z) {
        return metres(up.ground(y, z));
    }

    public double kitZ(double y, double z) {
        return metres(up.height(y, z));
    }

    public double gameX(double x) {
        return units(x);
    }

    /** Exchanging two axes undoes itself, so the way back is the way there. */
    public double gameY(double y, double z) {
        return units(up.ground(y, z));
    }

    public double gameZ(double y, double z) {
        return units(up.height(y, z));
    }

    public Spot toKit(double x, double y, double z) {
        return new Spot(kitX(x), kitY(y, z), kitZ(y, z));
    }

    public Spot toKit(Spot place) {
        return toKit(place.x(), place.y(), place.z());
    }

    public Spot toKit(Vector place) {
        return toKit(place.x(), place.y(), place.z());
    }

    public Spot toKit(Body body) {
        return toKit(body.x(), body.y(), body.z());
    }

    public Spot toGame(Spot spot) {
        return new Spot(gameX(spot.x()), gameY(spot.y(), spot.z()), gameZ(spot.y(), spot.z()));
    }

    /** Does the same for a place that the game is handed, which must not have a spot's methods: they take z to be up. */
    public Vector toVector(Spot spot) {
        return Vector.of(gameX(spot.x()), gameY(spot.y(), spot.z()), gameZ(spot.y(), spot.z()));
    }

    @Override
    public String toString() {
        return up + " up and " + unitsPerMetre + " units to the metre";
    }
}
