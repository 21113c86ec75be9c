package dev.wits.sandbox.game;

import dev.wits.runtime.Up;
import dev.wits.world.body.Spot;

/** Converts between a project's axes and unit, and those of the arena's rules, which are z up and metres. */
public record Axes(Up up, double unitsPerMetre) {

    public double metres(double length) {
        return length / unitsPerMetre;
    }

    public double units(double metres) {
        return metres * unitsPerMetre;
    }

    public Spot toArena(Spot place) {
        if (up == Up.Z && unitsPerMetre == 1) {
            return place;
        }
        return new Spot(
                metres(place.x()), metres(up.ground(place.y(), place.z())), metres(up.height(place.y(), place.z())));
    }

    /** Exchanging two axes undoes itself. */
    public Spot toGame(Spot spot) {
        return new Spot(units(spot.x()), units(up.ground(spot.y(), spot.z())), units(up.height(spot.y(), spot.z())));
    }
}
