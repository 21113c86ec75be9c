package dev.wits.world.sense;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;

/**
 * A sensor's settings.
 *
 * @param range in metres
 * @param angle the whole width of a sight cone, in degrees
 * @param strength the confidence that one finding gives or, for sight, adds
 * @param every the seconds from one look until the next is due
 * @param interval the seconds from one look to the next, which are more if the agent thinks seldom
 * @param fadeTime the seconds that a sure fact takes to fade
 */
public record SensorSettings(
        Allegiance whom, double range, double angle, double strength, double every, double interval, double fadeTime) {
    void save(StateWriter out) {
        out.put("whom", whom.name())
                .put("range", range)
                .put("angle", angle)
                .put("strength", strength)
                .put("every", every)
                .put("interval", interval)
                .put("fadeTime", fadeTime);
    }

    static SensorSettings restore(StateReader in) {
        return new SensorSettings(
                Allegiance.valueOf(in.text("whom")),
                in.number("range"),
                in.number("angle"),
                in.number("strength"),
                in.number(in.has("every") ? "every" : "interval"),
                in.number("interval"),
                in.number("fadeTime"));
    }
}
