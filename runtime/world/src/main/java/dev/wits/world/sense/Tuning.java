package dev.wits.world.sense;

/**
 * A sensor's settings.
 *
 * @param range in metres
 * @param angle the whole width of a sight cone, in degrees
 * @param strength the confidence that one finding gives or, for sight, adds
 * @param interval the seconds from one look to the next
 * @param fadeTime the seconds that a sure fact takes to fade
 */
public record Tuning(Allegiance whom, double range, double angle, double strength, double interval, double fadeTime) {}
