package dev.wits.sandbox.view;

import dev.wits.runtime.Shapes;
import dev.wits.sandbox.game.Actor;
import dev.wits.sandbox.game.Arena;
import dev.wits.sandbox.game.Effect;
import dev.wits.sandbox.game.Trait;
import dev.wits.world.level.Level;
import dev.wits.world.level.Spot;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Draws one arena for the debugger, and changes nothing in it. */
public final class Painter {
    /** Among more actors than this, only their bodies are drawn. */
    private static final int CROWD = 40;

    /** Room round the level, in metres, for the labels of those at its edge. */
    private static final double RIM = 1;

    private static final double DEGREES_BETWEEN_RAYS = 1.5;
    private static final double OPEN_VIEW_STEP = 10;
    private static final double BAR_WIDTH = 1.4;
    private static final double BAR_HEIGHT = 0.3;

    /** High enough to clear the ring that a debugger draws round the followed agent. */
    private static final double BAR_RISE = 1.4;

    private final Colors colors = new Colors();
    private @Nullable List<Block> walls;
    private double openReach = OPEN_VIEW_STEP;

    public void draw(Arena arena, Shapes shapes) {
        List<Actor> standing = arena.actors().stream().filter(Actor::isStanding).toList();
        List<Actor> detailed = standing.size() > CROWD ? List.of() : standing;
        drawGround(arena, shapes);
        detailed.forEach(actor -> drawSight(arena.level(), actor, shapes));
        drawWalls(arena.level(), shapes);
        arena.markers().forEach((name, spots) -> drawMarkers(name, spots, shapes));
        detailed.forEach(actor -> drawRoute(actor, shapes));
        arena.actors().forEach(actor -> drawBody(actor, shapes));
        arena.effects().forEach(effect -> drawEffect(effect, (arena.time() - effect.time()) / Effect.LIFE, shapes));
        detailed.forEach(actor -> drawBadge(actor, shapes));
    }

    private void drawGround(Arena arena, Shapes shapes) {
        Level level = arena.level();
        if (level.hasEdges()) {
            shapes.bounds(-0.5 - RIM, -0.5 - RIM, level.width() + 2 * RIM, level.height() + 2 * RIM);
            shapes.rectangle(-0.5, -0.5, level.width(), level.height(), Colors.GROUND);
            return;
        }
        // The view of an open world only grows, and by steps: one that tracked the actors would hide their movement.
        for (Actor actor : arena.actors()) {
            double reach = Math.max(Math.abs(actor.x()), Math.abs(actor.y())) + 2;
            openReach = Math.max(openReach, Math.ceil(reach / OPEN_VIEW_STEP) * OPEN_VIEW_STEP);
        }
        shapes.bounds(-openReach, -openReach, 2 * openReach, 2 * openReach);
        shapes.rectangle(-openReach, -openReach, 2 * openReach, 2 * openReach, Colors.GROUND);
    }

    private void drawWalls(Level level, Shapes shapes) {
        if (walls == null) {
            walls = Block.covering(level);
        }
        for (Block wall : walls) {
            shapes.rectangle(wall.x() - 0.5, wall.y() - 0.5, wall.width(), wall.height(), Colors.WALL);
        }
    }

    /** Draws the cone as a fan of rays, each as long as the walls allow. */
    private void drawSight(Level level, Actor actor, Shapes shapes) {
        double angle = Math.min(360, actor.get(Trait.SIGHT_ANGLE));
        int gaps = Math.max(1, (int) Math.ceil(angle / DEGREES_BETWEEN_RAYS));
        DoubleStream.Builder corners = DoubleStream.builder().add(actor.x()).add(actor.y());
        for (int ray = 0; ray <= gaps; ray++) {
            double heading = actor.facing() - angle / 2 + ray * angle / gaps;
            double reach = level.viewDistance(actor.spot(), heading, actor.get(Trait.SIGHT_RANGE));
            Spot end = actor.spot().ahead(heading, reach);
            corners.add(end.x()).add(end.y());
        }
        shapes.polygon(corners.build().toArray(), Colors.faded(colors.of(actor), 0.13));
    }

    private static void drawMarkers(String name, List<Spot> spots, Shapes shapes) {
        spots.forEach(spot -> shapes.ring(spot.x(), spot.y(), 0.2, Colors.MARKER));
        if (spots.size() == 1) {
            shapes.text(spots.get(0).x(), spots.get(0).y() - 0.7, name, Colors.MARKER);
        }
    }

    private void drawRoute(Actor actor, Shapes shapes) {
        Spot from = actor.spot();
        for (Spot corner : actor.route()) {
            line(from, corner, Colors.faded(colors.of(actor), 0.3), shapes);
            from = corner;
        }
    }

    private void drawBody(Actor actor, Shapes shapes) {
        Spot at = actor.spot();
        if (actor.isStanding()) {
            shapes.entity(actor.entity(), Actor.RADIUS, colors.of(actor));
        } else {
            line(at.ahead(45, 0.6), at.ahead(225, 0.6), colors.of(actor), shapes);
            line(at.ahead(135, 0.6), at.ahead(315, 0.6), colors.of(actor), shapes);
        }
    }

    private void drawEffect(Effect effect, double age, Shapes shapes) {
        if (effect instanceof Effect.Noise noise) {
            double radius = noise.radius() * Math.min(1, 0.1 + age);
            shapes.ring(noise.at().x(), noise.at().y(), radius, Colors.faded(Colors.NOISE, 0.7 * (1 - age)));
        } else if (effect instanceof Effect.Shot shot && age < 0.5) {
            line(shot.from(), shot.to(), Colors.faded(colors.of(shot.shooter()), 1.5 - 3 * age), shapes);
            shapes.circle(shot.from().x(), shot.from().y(), 0.2, Colors.faded(Colors.NOISE, 1 - 4 * age));
            if (shot.hit()) {
                shapes.circle(shot.to().x(), shot.to().y(), 0.4 + age, Colors.faded(Colors.IMPACT, 0.8 - 2 * age));
            }
        }
    }

    private void drawBadge(Actor actor, Shapes shapes) {
        double share = actor.get(Trait.HEALTH) / actor.fullHealth();
        double left = actor.x() - BAR_WIDTH / 2;
        double top = actor.y() - BAR_RISE;
        line(actor.spot(), actor.spot().ahead(actor.facing(), 2 * Actor.RADIUS), colors.of(actor), shapes);
        shapes.rectangle(left, top, BAR_WIDTH, BAR_HEIGHT, Colors.WALL);
        shapes.rectangle(left, top, BAR_WIDTH * share, BAR_HEIGHT, share < 0.5 ? Colors.HURT : Colors.HEALTHY);
        shapes.text(actor.x(), actor.y() + 3 * Actor.RADIUS, actor.name(), Colors.LABEL);
    }

    private static void line(Spot from, Spot to, int color, Shapes shapes) {
        shapes.line(from.x(), from.y(), to.x(), to.y(), color);
    }
}
