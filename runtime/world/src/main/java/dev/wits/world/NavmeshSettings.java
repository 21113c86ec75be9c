package dev.wits.world;

import dev.wits.Library;
import dev.wits.runtime.Up;
import dev.wits.world.mesh.bake.BakeSettings;
import dev.wits.world.mesh.tile.BodySize;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * How {@link Level#bake} makes a navmesh. Lengths are in the game's unit. Settings never change: each method returns new
 * ones, or throws an {@link IllegalArgumentException} that names a value which is out of range.
 */
public final class NavmeshSettings {
    /** Earth's gravity, in the heights of a person 1.8 m tall. */
    private static final double GRAVITY_IN_HEIGHTS = 5.45;

    private final Up up;
    private final List<Body> bodies;
    private double unitsPerMetre = 1;
    private boolean hasClimb;
    private double climb;
    private double slope = 45;
    private double jumpDown;
    private double jumpUp;
    private double jumpAcross;
    private double gravity;
    private int voxelsPerRadius = 3;

    private record Body(double height, double radius) {}

    private NavmeshSettings(Up up, List<Body> bodies) {
        this.up = up;
        this.bodies = new ArrayList<>(bodies);
    }

    /** Returns settings for one size of body, with no jumps. The axis must be the one that the project says is up. */
    public static NavmeshSettings of(Up up, double height, double radius) {
        return new NavmeshSettings(up, List.of(new Body(height, radius)))
                .with(next -> next.gravity = GRAVITY_IN_HEIGHTS * height);
    }

    /** Returns settings for one size of body, with no jumps, and with the up axis and the unit of a library's project. */
    public static NavmeshSettings of(Library library, double height, double radius) {
        return of(library.up(), height, radius).unitsPerMetre(library.unitsPerMetre());
    }

    /** Adds a size of body, of which there can be 8. Each gets its own navmesh, and a walker uses the narrowest that it fits. */
    public NavmeshSettings andBody(double height, double radius) {
        return with(next -> next.bodies.add(new Body(height, radius)));
    }

    /** Says how many of the game's units make a metre, as its project does. It starts as 1. */
    public NavmeshSettings unitsPerMetre(double units) {
        return with(next -> next.unitsPerMetre = units);
    }

    /** Sets the highest step that bodies walk up and down, which starts as a quarter of each one's height. */
    public NavmeshSettings climb(double height) {
        return with(next -> {
            next.hasClimb = true;
            next.climb = height;
        });
    }

    /** Sets the steepest slope that bodies walk on, from 0 to 80 degrees. It starts as 45. */
    public NavmeshSettings slope(double degrees) {
        return with(next -> next.slope = degrees);
    }

    /** Sets the highest ledge that bodies jump down from. It starts as 0, which is none. */
    public NavmeshSettings jumpDown(double height) {
        return with(next -> next.jumpDown = height);
    }

    /** Sets the highest ledge that bodies jump up to. It starts as 0, which is none. */
    public NavmeshSettings jumpUp(double height) {
        return with(next -> next.jumpUp = height);
    }

    /** Sets the widest gap that bodies jump across, from brink to brink. It starts as 0, which is none. */
    public NavmeshSettings jumpAcross(double width) {
        return with(next -> next.jumpAcross = width);
    }

    /**
     * Sets the acceleration that decides how long jumps take, in units a second squared. It starts as 5.45 times the first
     * body's height, which is 9.81 for one of 1.8.
     */
    public NavmeshSettings gravity(double acceleration) {
        return with(next -> next.gravity = acceleration);
    }

    /** Sets the least voxels that span a body's radius, from 2 to 8. It starts as 3. More find narrower doorways, slowly. */
    public NavmeshSettings voxelsPerRadius(int voxels) {
        return with(next -> next.voxelsPerRadius = voxels);
    }

    private NavmeshSettings with(Consumer<NavmeshSettings> change) {
        NavmeshSettings next = new NavmeshSettings(up, bodies);
        next.unitsPerMetre = unitsPerMetre;
        next.hasClimb = hasClimb;
        next.climb = climb;
        next.slope = slope;
        next.jumpDown = jumpDown;
        next.jumpUp = jumpUp;
        next.jumpAcross = jumpAcross;
        next.gravity = gravity;
        next.voxelsPerRadius = voxelsPerRadius;
        change.accept(next);
        // This checks the values, so that the call which gave a bad one is the one that throws.
        next.toBake();
        return next;
    }

    BakeSettings toBake() {
        List<BodySize> sizes = bodies.stream()
                .map(body -> new BodySize(body.height(), body.radius(), hasClimb ? climb : body.height() / 4))
                .toList();
        return new BakeSettings(
                up, unitsPerMetre, sizes, slope, jumpDown, jumpUp, jumpAcross, gravity, voxelsPerRadius);
    }
}
