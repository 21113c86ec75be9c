package dev.wits.world.space;

import dev.wits.runtime.Up;
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;

/** A body in a game's axes. It says its height in the game's unit, and leaves its radius and sight to the defaults. */
final class Figure implements Walker {
    private final Axes axes;
    private final String name;
    private final String side;
    private Spot spot;
    private double facing;

    /** In metres. */
    double tall = 1.8;

    Figure(Axes axes, String name, String side, Spot plain) {
        this.axes = axes;
        this.name = name;
        this.side = side;
        put(plain);
    }

    void put(Spot plain) {
        spot = axes.game(plain);
    }

    Spot plain() {
        return axes.plain(spot);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String side() {
        return side;
    }

    @Override
    public double x() {
        return spot.x();
    }

    @Override
    public double y() {
        return spot.y();
    }

    @Override
    public double z() {
        return spot.z();
    }

    @Override
    public double unitsPerMetre() {
        return axes.units();
    }

    @Override
    public double facing() {
        return facing;
    }

    @Override
    public double height() {
        return tall * axes.units();
    }

    @Override
    public void moveTo(double x, double ground) {
        spot = axes.up() == Up.Y ? new Spot(x, spot.y(), ground) : new Spot(x, ground, spot.z());
    }

    @Override
    public void moveTo(double x, double y, double z) {
        spot = new Spot(x, y, z);
    }

    @Override
    public void turnTo(double heading) {
        facing = heading;
    }
}
