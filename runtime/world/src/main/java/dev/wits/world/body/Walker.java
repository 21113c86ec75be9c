package dev.wits.world.body;

import dev.wits.runtime.Body;
import dev.wits.runtime.FaultException;

/**
 * A body that the kit can sense and move. It keeps its own position and facing, which the game may change too. Its
 * position is that of its feet. Lengths are in the game's unit.
 */
public interface Walker extends Body {
    /** Puts it at a place on the ground, at the height that it has. With Y up, the two coordinates are x and z. */
    void moveTo(double x, double y);

    /** Puts it at a place at another height, as on stairs or in a jump. A walk along a grid's own paths never does. */
    default void moveTo(double x, double y, double z) {
        throw new FaultException("the kit cannot change this agent's height; its body must override moveTo(x, y, z)");
    }

    /** Gives it a heading, in degrees from +x towards the other axis of the ground. */
    void turnTo(double facing);

    /**
     * Returns how many of the game's units make a metre, by which the default sizes are scaled. The kit refuses a walker
     * that does not give its project's {@code UnitsPerMetre}.
     */
    default double unitsPerMetre() {
        return 1;
    }

    /** Returns the radius of its base. One that is added with 0 is a marker, such as a squad's, which nobody senses. */
    default double radius() {
        return 0.4 * unitsPerMetre();
    }

    /** Returns how tall it is now, which is less while it crouches. Its eyes are at nine tenths of that. */
    default double height() {
        return 1.8 * unitsPerMetre();
    }

    /** Returns how fast it can turn, in degrees a second. */
    default double turnRate() {
        return 360;
    }

    /** Returns how far it sees. */
    default double sightRange() {
        return 10 * unitsPerMetre();
    }

    /** Returns the whole width of its sight cone, in degrees. */
    default double sightAngle() {
        return 100;
    }

    /** Returns the colour that it has in the editor's world view, as 0xAARRGGBB. */
    default int color() {
        return 0xFF58A6FF;
    }

    /** Returns how full its health bar is in the editor's world view, from 0 to 1. With NaN it has none. */
    default double healthShare() {
        return Double.NaN;
    }
}
