package dev.wits.sandbox.game;

import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import java.util.List;

/** Flies over everything, and bursts where it lands. It spares its owner's side. */
public final class Grenade extends Projectile {
    private final double radius;

    public Grenade(Actor owner, double damage, Spot landing, double flightTime, double radius) {
        super(owner, damage, landing, flightTime);
        this.radius = radius;
    }

    Grenade(Actor owner, StateReader in) {
        super(owner, in);
        this.radius = in.number("radius");
    }

    @Override
    void save(StateWriter out) {
        super.save(out.put("radius", radius));
    }

    @Override
    public double height() {
        return from.distanceTo(end) * share() * (1 - share());
    }

    @Override
    boolean strike(Spot before, Arena arena, Simulation simulation) {
        if (share() < 1) {
            return false;
        }
        List<Actor> victims = arena.around(end, radius).stream()
                .filter(other -> !other.isWith(owner) && end.distanceTo(other.spot()) <= radius)
                .filter(other -> arena.lineOfFire().isClear(end, other.spot()))
                .toList();
        arena.effects().add(new VisualEffect.Blast(arena.time(), end, radius));
        owner.tally().hits += victims.isEmpty() ? 0 : 1;
        victims.forEach(victim -> arena.wound(owner, from, victim, damage, simulation));
        return true;
    }
}
