package dev.wits.world.body;

import dev.wits.runtime.Body;

/** A body that the kit can sense and move. It keeps its own position and facing, which the game may change too. */
public interface Walker extends Body {
    /** Puts it at a place, in metres. */
    void moveTo(double x, double y);

    /** Gives it a heading, in degrees from +x towards +y. */
    void turnTo(double facing);

    /** Returns the radius of its base, in metres. One that is added with 0 is a marker, such as a squad's, which nobody senses. */
    default double radius() {
        return 0.4;
    }

    /** Returns how fast it can turn, in degrees a second. */
    default double turnRate() {
        return 360;
    }

    /** Returns how far it sees, in metres. */
    default double sightRange() {
        return 10;
    }

    /** Returns the whole width of its sight cone, in degrees. */
    default double sightAngle() {
        return 100;
    }

    /** Returns the colour that it has in the editor's world view, as 0xAARRGGBB. */
    default int color() {
        return 0xFF58A6FF;
    }
}
