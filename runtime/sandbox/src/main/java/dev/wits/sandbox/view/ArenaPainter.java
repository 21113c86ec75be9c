package dev.wits.sandbox.view;

import dev.wits.runtime.Shapes;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.game.Projectile;
import dev.wits.sandbox.game.VisualEffect;
import dev.wits.world.body.Spot;

/** Draws one arena for the debugger, and changes nothing in it. The kit draws the level and the bodies. */
public final class ArenaPainter {

    private static final int FLASH = 0xFFE3B341;
    private static final int IMPACT = 0xFFFFFFFF;

    private static final int HURT = 0xFFF0883E;

    private ArenaPainter() {}

    public static void draw(Arena arena, Shapes canvas) {
        arena.kit().draw(canvas);
        ArenaShapes shapes = new ArenaShapes(canvas, arena.axes());
        arena.actors().stream().filter(actor -> !actor.isStanding()).forEach(actor -> drawFallen(actor, shapes));
        arena.effects()
                .forEach(effect -> drawEffect(effect, (arena.time() - effect.time()) / VisualEffect.LIFE, shapes));
        canvas.layer("Shots");
        for (Projectile projectile : arena.missiles()) {
            shapes.circle(raised(projectile.spot(), projectile.height()), 0.18, projectile.owner.color());
        }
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

    /** From above, a height shows as a step up the screen. */
    private static Spot raised(Spot spot, double height) {
        return new Spot(spot.x(), spot.y() - height, spot.z());
    }

    /** Returns a colour with an opacity from 0 to 1. */
    private static int faded(int color, double opacity) {
        return (int) (255 * Math.max(0, Math.min(1, opacity))) << 24 | (color & 0xFFFFFF);
    }
}
