package dev.wits.sandbox.game;

import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.world.body.Spot;
import java.util.Comparator;
import java.util.Optional;

/** Flies straight, and hits the first in its way who is not on its owner's side. */
public final class Bullet extends Projectile {
    /** Shots are aimed at one height whoever is meant, so someone short is hit as if this tall, in metres. */
    private static final double LEAST_HEIGHT = 1.5;

    public Bullet(Actor owner, double damage, Spot end, double speed) {
        super(owner, damage, end, owner.spot().distanceTo(end) / speed);
    }

    Bullet(Actor owner, StateReader in) {
        super(owner, in);
    }

    @Override
    boolean strike(Spot before, Arena arena, Simulation simulation) {
        Spot now = spot();
        Optional<Actor> victim = arena.around(before, before.distanceTo(now) + arena.widest()).stream()
                .filter(other -> !other.isWith(owner) && passes(before, now, other, arena.axes()))
                .min(Comparator.comparingDouble(other -> before.distanceTo(other.spot())));
        victim.ifPresent(struck -> {
            owner.tally().hits++;
            arena.wound(owner, from, struck, damage, simulation);
        });
        return victim.isPresent();
    }

    private static boolean passes(Spot start, Spot stop, Actor other, Axes axes) {
        Spot feet = other.spot();
        double length = start.distanceTo(stop);
        double dot = (feet.x() - start.x()) * (stop.x() - start.x())
                + (feet.y() - start.y()) * (stop.y() - start.y())
                + (feet.z() - start.z()) * (stop.z() - start.z());
        Spot nearest = start.towards(stop, length == 0 ? 0 : Math.max(0, dot / length));
        double rise = nearest.z() + LineOfFire.CHEST - feet.z();
        return nearest.groundDistanceTo(feet) <= axes.metres(other.radius())
                && rise >= 0
                && rise <= Math.max(LEAST_HEIGHT, axes.metres(other.height()));
    }
}
