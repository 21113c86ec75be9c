package dev.wits.world.view;

import dev.wits.runtime.Shapes;
import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.geometry.Arrow;
import dev.wits.world.scene.Scene;
import dev.wits.world.scene.Trace;
import dev.wits.world.steer.Helm;
import dev.wits.world.steer.Urge;
import java.util.List;
import java.util.stream.IntStream;

/** Draws one scene. */
public final class Painter {
    /** Among more pawns than this, only the level and the bodies are drawn. */
    private static final int CROWD = 40;

    /** The metres of arrow for all of a pawn's acceleration. */
    private static final double FULL_FORCE = 2;

    /** The radius that a marker is drawn with, in metres. */
    private static final double MARKER = 0.28;

    private static final int PIECES_OF_AN_ARC = 12;

    /** How long an animation's name shows, in seconds. */
    private static final double CAPTION_TIME = 1;

    private final Scene scene;
    private final GroundPainter ground;
    private final WayPainter ways;

    public Painter(Scene scene) {
        this.scene = scene;
        this.ground = new GroundPainter(scene.ground);
        this.ways = new WayPainter(scene.ground, scene.navigator);
    }

    public void draw(Shapes shapes) {
        Pen pen = new Pen(shapes);
        List<Pawn> pawns = scene.crowd.all().stream()
                .filter(pawn -> !pawn.isGone() && pawn.entity().exists())
                .toList();
        List<Pawn> detailed = pawns.size() > CROWD ? List.of() : pawns;
        SensePainter senses = new SensePainter(scene, pen, detailed.size());
        ground.drawFloor(pawns, pen);
        ways.drawGraphs(pen);
        GroupPainter groups = new GroupPainter(scene, pen);
        groups.drawInfluence();
        detailed.forEach(senses::drawSensors);
        ground.drawWalls(pen);
        if (!detailed.isEmpty()) {
            ways.drawWalks(pen);
            detailed.forEach(senses::drawMemory);
            drawSteering(pen);
            groups.drawOrders();
            pen.layer("Melee ring");
            scene.rings
                    .claims()
                    .forEach(claim -> pen.ring(claim.place(), claim.room(), Colors.of(claim.attacker(), 0.7)));
        }
        pen.layer("");
        pawns.forEach(pawn -> drawBody(pawn, pen));
        detailed.forEach(pawn -> pen.line(
                pawn.spot(),
                pawn.spot().ahead(pawn.body().facing(), 2 * pawn.radius()),
                pawn.walker().color()));
        scene.traces().forEach(trace -> drawTrace(trace, (scene.time() - trace.time()) / Trace.LIFE, pen));
        pen.layer("Variety");
        scene.animations.entries().stream()
                .filter(entry -> scene.time() - entry.time() < CAPTION_TIME)
                .forEach(entry -> pen.label(entry.place(), 0.8, entry.animation(), Colors.ALERT));
        pen.layer("");
    }

    private static void drawBody(Pawn pawn, Pen pen) {
        if (pawn.isMarker()) {
            pen.shapes().entity(pawn.entity(), MARKER, Colors.of(pawn, 0.35));
            pen.ring(pawn.spot(), MARKER, Colors.of(pawn, 0.9));
        } else {
            pen.shapes().entity(pawn.entity(), pawn.radius(), pawn.walker().color());
        }
    }

    private void drawSteering(Pen pen) {
        pen.layer("Paths");
        scene.tracks.forEach((pawn, track) -> pen.lines(track.points(), Colors.of(pawn, 0.3)));
        pen.layer("Steering");
        for (Helm helm : scene.steering.helms()) {
            for (Urge urge : helm.urges()) {
                Arrow force =
                        urge.force().times(FULL_FORCE / helm.acceleration()).limited(FULL_FORCE);
                if (force.length() > FULL_FORCE / 20) {
                    Spot from = helm.pawn().spot();
                    pen.arrow(from, force.from(from), Colors.faded(urge.avoids() ? Colors.COST : Colors.OPEN, 0.9));
                }
            }
        }
    }

    private static void drawTrace(Trace trace, double age, Pen pen) {
        int color = Colors.faded(Colors.ALERT, 0.8 * (1 - age));
        switch (trace.kind()) {
            case NOISE ->
                pen.layer("Hearing and smell").ring(trace.from(), trace.radius() * Math.min(1, 0.1 + age), color);
            case TELLING -> {
                Spot news =
                        trace.from().towards(trace.to(), 2 * age * trace.from().distanceTo(trace.to()));
                pen.layer("Memories").dot(news, 0.18, Colors.faded(Colors.LABEL, 1 - age));
            }
            case LEAD -> {
                pen.layer("Aim").line(trace.from(), trace.to(), color);
                pen.ring(trace.to(), 0.25, color);
            }
            case LOB -> {
                pen.layer("Aim").lines(arc(trace.from(), trace.to()), color);
                pen.ring(trace.to(), 0.25, color);
            }
        }
    }

    /** Bows a line up the screen, which is how a throw reads from above. */
    private static List<Spot> arc(Spot from, Spot to) {
        double length = from.distanceTo(to);
        return IntStream.rangeClosed(0, PIECES_OF_AN_ARC)
                .mapToDouble(piece -> (double) piece / PIECES_OF_AN_ARC)
                .mapToObj(share -> from.towards(to, share * length).ahead(-90, length * share * (1 - share)))
                .toList();
    }
}
