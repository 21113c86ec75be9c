package dev.wits.sandbox.game;

import dev.wits.world.body.Spot;

/** Something that is over in an instant, kept for a moment so that a watcher can see it. */
public sealed interface VisualEffect {
    /** How long an effect is kept, in seconds. */
    double LIFE = 0.8;

    /** Returns when it happened, in seconds of game time. */
    double time();

    /** An explosion, with its radius in metres. */
    record Blast(double time, Spot at, double radius) implements VisualEffect {}

    /** A shot, from the muzzle to where it ended. */
    record Shot(double time, Actor shooter, Spot from, Spot to) implements VisualEffect {}

    /** Someone was hurt at a place. */
    record Wound(double time, Spot at) implements VisualEffect {}
}
