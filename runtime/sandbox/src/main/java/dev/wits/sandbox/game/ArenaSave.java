package dev.wits.sandbox.game;

import static java.util.Objects.requireNonNull;

import dev.wits.runtime.StateReader;
import dev.wits.runtime.StateWriter;
import dev.wits.world.body.Spot;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Saves an arena's actors, and the projectiles and effects that refer to them by their order. */
record ArenaSave(List<Actor> actors, Map<Integer, Projectile> missiles, List<VisualEffect> effects, Axes axes) {

    void save(StateWriter out) {
        actors.forEach(actor -> actor.save(out.add("actors")));
        Set<Actor> clearedAway = new LinkedHashSet<>();
        missiles.forEach((number, projectile) -> {
            projectile.save(out.add("missiles")
                    .put("number", number)
                    .put("owner", projectile.owner.order())
                    .put("isGrenade", projectile instanceof Grenade));
            clearedAway.add(projectile.owner);
        });
        for (VisualEffect effect : effects) {
            StateWriter saved = out.add("effects").put("time", effect.time());
            if (effect instanceof VisualEffect.Shot shot) {
                put(saved.put("shooter", shot.shooter().order()), "from", shot.from());
                put(saved, "at", shot.to());
                clearedAway.add(shot.shooter());
            } else if (effect instanceof VisualEffect.Blast blast) {
                put(saved.put("radius", blast.radius()), "at", blast.at());
            } else {
                put(saved, "at", ((VisualEffect.Wound) effect).at());
            }
        }
        actors.forEach(clearedAway::remove);
        clearedAway.forEach(actor -> actor.save(out.add("clearedAway")));
    }

    /** Fills an arena's empty lists. */
    void restore(List<ActorTemplate> cast, StateReader in) {
        Map<String, ActorTemplate> roles = new HashMap<>();
        cast.forEach(role -> roles.put(role.name(), role));
        in.list("actors").forEach(saved -> actors.add(actor(saved, roles)));
        Map<Integer, Actor> byOrder = new HashMap<>();
        Stream.concat(actors.stream(), in.list("clearedAway").stream().map(saved -> actor(saved, roles)))
                .forEach(actor -> byOrder.put(actor.order(), actor));
        for (StateReader saved : in.list("missiles")) {
            Actor owner = requireNonNull(byOrder.get(saved.integer("owner")));
            missiles.put(
                    saved.integer("number"),
                    saved.bool("isGrenade") ? new Grenade(owner, saved) : new Bullet(owner, saved));
        }
        in.list("effects").forEach(saved -> effects.add(effect(saved, byOrder)));
    }

    private Actor actor(StateReader in, Map<String, ActorTemplate> roles) {
        Actor actor =
                in.entity("entity").body() instanceof Actor standing ? standing : Actor.named(in.text("name"), axes);
        actor.restore(in, roles);
        return actor;
    }

    private static VisualEffect effect(StateReader in, Map<Integer, Actor> byOrder) {
        double time = in.number("time");
        Spot at = spot(in, "at");
        if (in.has("shooter")) {
            return new VisualEffect.Shot(
                    time, requireNonNull(byOrder.get(in.integer("shooter"))), spot(in, "from"), at);
        }
        return in.has("radius")
                ? new VisualEffect.Blast(time, at, in.number("radius"))
                : new VisualEffect.Wound(time, at);
    }

    static void put(StateWriter out, String name, Spot spot) {
        out.put(name, spot.z() == 0 ? new double[] {spot.x(), spot.y()} : new double[] {spot.x(), spot.y(), spot.z()});
    }

    static Spot spot(StateReader in, String name) {
        double[] numbers = in.numbers(name);
        return new Spot(numbers[0], numbers[1], numbers.length > 2 ? numbers[2] : 0);
    }
}
