package dev.wits.sandbox.game;

import dev.wits.runtime.Simulation;
import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;

/** Something that has been fired or thrown, and is on its way. */
public abstract class Projectile {
    public final Actor owner;
    final double damage;
    final Spot from;
    final Spot end;
    private final double flightTime;
    private double flown;
    private boolean spent;

    Projectile(Actor owner, double damage, Spot end, double flightTime) {
        this.owner = owner;
        this.damage = damage;
        this.from = owner.spot();
        this.end = end;
        this.flightTime = flightTime;
    }

    /** Restores one. */
    Projectile(Actor owner, StateReader in) {
        this.owner = owner;
        this.damage = in.number("damage");
        this.from = ArenaSave.spot(in, "from");
        this.end = ArenaSave.spot(in, "end");
        this.flightTime = in.number("flightTime");
        this.flown = in.number("flown");
    }

    void save(StateWriter out) {
        out.put("damage", damage).put("flightTime", flightTime).put("flown", flown);
        ArenaSave.put(out, "from", from);
        ArenaSave.put(out, "end", end);
    }

    /** Returns how much of its flight is behind it, from 0 to 1. */
    public double share() {
        return flown >= flightTime ? 1 : flown / flightTime;
    }

    /** Returns the place on the ground that it is over. */
    public Spot spot() {
        return from.towards(end, share() * from.distanceTo(end));
    }

    /** Returns how far above the ground it looks, in metres. */
    public double height() {
        return 0;
    }

    public boolean isSpent() {
        return spent;
    }

    final void fly(double seconds, Arena arena, Simulation simulation) {
        Spot before = spot();
        flown += seconds;
        spent = strike(before, arena, simulation) || share() == 1;
    }

    /** Does its harm, if it has met anything since it was at a place, and returns whether that was the end of it. */
    abstract boolean strike(Spot before, Arena arena, Simulation simulation);
}
