package dev.wits.world.body;

import dev.wits.runtime.Vector;

/**
 * An upright box, along the game's axes and in its unit. On a grid it covers the cells whose centres it holds, and leaves no gap.
 *
 * @param base the middle of its underside
 * @param length its size along its heading
 * @param width its size across that
 * @param heading in degrees, as a body's facing is
 */
public record Block(Vector base, double length, double width, double height, double heading) {
    /** Copies the base. It refuses a size that is not more than 0, and any number that is not finite. */
    public Block {
        if (!(length > 0 && width > 0 && height > 0)
                || !Double.isFinite(base.x() + base.y() + base.z() + length + width + height + heading)) {
            throw new IllegalArgumentException("A block needs finite numbers, and sizes of more than 0, but is "
                    + length + " by " + width + " by " + height + " at " + base + ", with the heading " + heading);
        }
        base = Vector.of(base.x(), base.y(), base.z());
    }
}
