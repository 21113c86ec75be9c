package dev.wits.world;

import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;

/** A game's own body. */
public final class Dot implements Walker {
    private final String name;
    private final String side;
    private Spot spot;
    private double facing;
    public String role = "";
    public double radius = 0.4;

    public Dot(String name, String side, Spot spot) {
        this.name = name;
        this.side = side;
        this.spot = spot;
    }

    public Spot spot() {
        return spot;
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
    public String role() {
        return role;
    }

    @Override
    public double radius() {
        return radius;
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
    public double facing() {
        return facing;
    }

    @Override
    public void moveTo(double x, double y) {
        spot = new Spot(x, y);
    }

    @Override
    public void turnTo(double heading) {
        facing = heading;
    }
}
