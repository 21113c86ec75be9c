package dev.wits.samples.henhouse;

import dev.wits.runtime.Body;

/** The fox, a hen or a dog. Lengths are in metres, and y runs down. */
final class Animal implements Body {
    /** What it is, how large, and its colour as 0xAARRGGBB. */
    enum Kind {
        FOX(0.45, 0xffe8792b),
        HEN(0.35, 0xfff5efe0),
        DOG(0.55, 0xff4a3b32);

        final double radius;
        final int color;

        Kind(double radius, int color) {
            this.radius = radius;
            this.color = color;
        }
    }

    final Kind kind;
    private final String name;
    private double x;
    private double y;
    private double facing;

    Animal(Kind kind, String name, double x, double y) {
        this.kind = kind;
        this.name = name;
        placeAt(x, y);
    }

    void placeAt(double newX, double newY) {
        x = Math.max(kind.radius, Math.min(Yard.WIDTH - kind.radius, newX));
        y = Math.max(kind.radius, Math.min(Yard.HEIGHT - kind.radius, newY));
    }

    /** Goes some way in a direction, as far as the fence lets it. */
    void step(double right, double down, double distance) {
        double length = Math.hypot(right, down);
        if (length > 0) {
            facing = Math.toDegrees(Math.atan2(down, right));
            placeAt(x + right / length * distance, y + down / length * distance);
        }
    }

    double distanceTo(double otherX, double otherY) {
        return Math.hypot(otherX - x, otherY - y);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String side() {
        return kind == Kind.FOX ? "Wild" : "Farm";
    }

    @Override
    public double x() {
        return x;
    }

    @Override
    public double y() {
        return y;
    }

    @Override
    public double facing() {
        return facing;
    }
}
