package dev.wits.samples.stealth;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.Vector3f;
import java.util.List;

/** The game's character controller: an upright box that slides along walls, takes steps and falls. */
final class Controller {
    static final float RADIUS = 0.3f;
    static final float HEIGHT = 1.8f;
    static final float STEP = 0.45f;

    private static final float GRAVITY = 9.8f;

    /** Where its feet are. */
    final Vector3f position = new Vector3f();

    final Vector3f velocity = new Vector3f();

    private final List<BoundingBox> solids;

    Controller(List<BoundingBox> solids) {
        this.solids = solids;
    }

    boolean isStanding() {
        return position.y <= floorUnder();
    }

    /** Sets its velocity along the ground. */
    void steer(float alongX, float alongZ) {
        velocity.set(alongX, velocity.y, alongZ);
    }

    /** Moves by its velocity as far as the level lets it, and returns whether it has just landed from a fall. */
    boolean advance(float seconds) {
        boolean stood = isStanding();
        slide(velocity.x * seconds, 0);
        slide(0, velocity.z * seconds);
        float floor = floorUnder();
        position.y += (velocity.y - GRAVITY * seconds / 2) * seconds;
        velocity.y -= GRAVITY * seconds;
        // One who was standing keeps to the steps on the way down.
        if (position.y > floor + (stood ? STEP : 0)) {
            return false;
        }
        position.y = floor;
        velocity.y = 0;
        return !stood;
    }

    private void slide(float alongX, float alongZ) {
        float x = position.x + alongX;
        float z = position.z + alongZ;
        for (BoundingBox solid : solids) {
            if (overlaps(solid, x, z) && topOf(solid) > position.y + STEP && bottomOf(solid) < position.y + HEIGHT) {
                return;
            }
        }
        position.set(x, position.y, z);
    }

    private float floorUnder() {
        float floor = 0;
        for (BoundingBox solid : solids) {
            if (overlaps(solid, position.x, position.z) && topOf(solid) <= position.y + STEP) {
                floor = Math.max(floor, topOf(solid));
            }
        }
        return floor;
    }

    private static boolean overlaps(BoundingBox solid, float x, float z) {
        return Math.abs(x - solid.getCenter().x) < solid.getXExtent() + RADIUS
                && Math.abs(z - solid.getCenter().z) < solid.getZExtent() + RADIUS;
    }

    private static float topOf(BoundingBox solid) {
        return solid.getCenter().y + solid.getYExtent();
    }

    private static float bottomOf(BoundingBox solid) {
        return solid.getCenter().y - solid.getYExtent();
    }
}
