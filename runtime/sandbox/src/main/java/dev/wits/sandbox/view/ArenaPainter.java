package dev.wits.sandbox.view;

import dev.wits.runtime.Shapes;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.ActorStat;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.game.Projectile;
import dev.wits.sandbox.game.VisualEffect;
import dev.wits.world.body.Spot;
import java.util.List;

/** Draws one arena for the debugger, and changes nothing in it. The kit draws the level and the bodies. */
public final class ArenaPainter {
    /** Among more actors than this, they have no names and no health bars. */
    private static final int CROWD = 40;

    /** Among more than this, only markers have names. */
    private static final int NAMED = 20;

    private static final int EMPTY_BAR = 0xFF3B445A;
    private static final int LABEL = 0xFFC9D1D9;
    private static final int FLASH = 0xFFE3B341;
    private static final int IMPACT = 0xFFFFFFFF;
    private static final int HEALTHY = 0xFF3FB950;
    private static final int HURT = 0xFFF0883E;

    private static final double BAR_WIDTH = 1.4;
    private static final double BAR_HEIGHT = 0.3;

    /** High enough to clear the ring that a debugger draws round the followed agent. */
    private static final double BAR_RISE = 1.4;

    private ArenaPainter() {}

    public static void draw(Arena arena, Shapes canvas) {
        arena.kit().draw(canvas);
        ArenaShapes shapes = new ArenaShapes(canvas, arena.axes());
        arena.actors().stream().filter(actor -> !actor.isStanding()).forEach(actor -> drawFallen(actor, shapes));
        arena.effects()
                .forEach(effect -> drawEffect(effect, (arena.time() - effect.time()) / VisualEffect.LIFE, shapes));
        canvas.layer("Shots");
        for (Projectile projectile : arena.missiles()) {
            shapes.circle(shifted(projectile.spot(), 0, -projectile.height()), 0.18, projectile.owner.color());
        }
        canvas.layer("Names and health");
        List<Actor> standing = arena.actors().stream().filter(Actor::isStanding).toList();
        List<Actor> named = standing.stream().filter(actor -> !actor.isExtra()).toList();
        if (standing.size() <= CROWD) {
            standing.forEach(actor -> drawHealth(actor, shapes));
        }
        // Among many, the markers' names say most.
        named.stream()
                .filter(actor -> named.size() <= NAMED || (actor.radius() == 0 && named.size() <= CROWD))
                .forEach(actor -> shapes.text(shifted(actor.spot(), 0, 3 * Actor.RADIUS), actor.name(), LABEL));
    }

    private static void drawFallen(Actor actor, ArenaShapes shapes) {
        Spot at = actor.spot();
        shapes.line(at.ahead(45, 0.6), at.ahead(225, 0.6), actor.color());
        shapes.line(at.ahead(135, 0.6), at.ahead(315, 0.6), actor.color());
    }

    private static void drawEffect(VisualEffect effect, double age, ArenaShapes shapes) {
        if (effect instanceof VisualEffect.Blast blast) {
            shapes.circle(blast.at(), blast.radius(), faded(HURT, 0.6 * (1 - age)));
        } else if (effect instanceof VisualEffect.Shot shot && age < 0.5) {
            shapes.line(shot.from(), shot.to(), faded(shot.shooter().color(), 1.5 - 3 * age));
            shapes.circle(shot.from(), 0.2, faded(FLASH, 1 - 4 * age));
        } else if (effect instanceof VisualEffect.Wound wound && age < 0.5) {
            shapes.circle(wound.at(), 0.4 + age, faded(IMPACT, 0.8 - 2 * age));
        }
    }

    private static void drawHealth(Actor actor, ArenaShapes shapes) {
        double share = actor.get(ActorStat.HEALTH) / actor.fullHealth();
        Spot corner = shifted(actor.spot(), -BAR_WIDTH / 2, -BAR_RISE);
        if (share < 1) {
            shapes.rectangle(corner, BAR_WIDTH, BAR_HEIGHT, EMPTY_BAR);
            shapes.rectangle(corner, BAR_WIDTH * share, BAR_HEIGHT, share < 0.5 ? HURT : HEALTHY);
        }
    }

    private static Spot shifted(Spot spot, double right, double down) {
        return new Spot(spot.x() + right, spot.y() + down, spot.z());
    }

    /** Returns a colour with an opacity from 0 to 1. */
    private static int faded(int color, double opacity) {
        return (int) (255 * Math.max(0, Math.min(1, opacity))) << 24 | (color & 0xFFFFFF);
    }
}
