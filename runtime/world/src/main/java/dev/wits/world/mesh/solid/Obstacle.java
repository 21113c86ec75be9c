package dev.wits.world.mesh.solid;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;

/**
 * An upright box that blocks walking, jumping and sight while it is closed. Nobody steps over it or stands on it.
 *
 * @param base the middle of its underside
 * @param length its size along its heading
 * @param heading in degrees from +x towards +y
 */
public record Obstacle(
        String name,
        Spot base,
        double length,
        double width,
        double height,
        double heading,
        boolean closed,
        boolean isDoor) {
    public Obstacle {
        if (!(length > 0 && width > 0 && height > 0) || !Double.isFinite(length + width + height)) {
            throw new IllegalArgumentException("The length, width and height of '" + name
                    + "' must be more than 0, but are " + length + ", " + width + " and " + height);
        }
        if (!Double.isFinite(base.x() + base.y() + base.z() + heading)) {
            throw new IllegalArgumentException("The place and heading of '" + name + "' must be finite numbers");
        }
    }

    public Obstacle withClosed(boolean nowClosed) {
        return new Obstacle(name, base, length, width, height, heading, nowClosed, isDoor);
    }

    /** Tells whether a body that stands at a place is partly within it. */
    public boolean touches(Spot feet, double radius, double bodyHeight) {
        return feet.z() < base.z() + height
                && feet.z() + bodyHeight > base.z()
                && new Box(this).distance(feet.x(), feet.y(), base.z(), base.z()) < radius;
    }

    public void save(StateWriter out) {
        out.put("name", name).put("closed", closed).put("isDoor", isDoor);
        out.put("box", new double[] {base.x(), base.y(), base.z(), length, width, height, heading});
    }

    public static Obstacle restore(StateReader in) {
        double[] box = in.numbers("box");
        if (box.length != 7) {
            throw new IllegalArgumentException("An obstacle's box has 7 numbers, not " + box.length);
        }
        Spot base = new Spot(box[0], box[1], box[2]);
        return new Obstacle(
                in.text("name"), base, box[3], box[4], box[5], box[6], in.bool("closed"), in.bool("isDoor"));
    }
}
