package dev.wits.world.view;

import dev.wits.runtime.Shapes;
import dev.wits.world.body.Spot;
import dev.wits.world.body.Walker;
import dev.wits.world.geometry.Vector2;
import dev.wits.world.mesh.MeshWorld;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.DebugMark;
import dev.wits.world.state.KitState;
import dev.wits.world.steer.SteeringAgent;
import dev.wits.world.steer.SteeringBehavior;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws one scene. */
public final class KitPainter {
    /** Among more tracked bodies than this, only the followed one's senses and path are drawn. */
    private static final int CROWD = 40;

    /** The metres of vector for all of a tracked body's acceleration. */
    private static final double FULL_FORCE = 2;

    /** The radius that a marker is drawn with, in metres. */
    private static final double MARKER = 0.28;

    /** The tag of a body that is no character, such as a ball or a bed. */
    private static final String PROP = "prop";

    /** The tag of a marker that only stands for a noise, which shows as its ring. */
    private static final String NOISE = "noise";

    private static final int PIECES_OF_AN_ARC = 12;

    /** How long an animation's name shows, in seconds. */
    private static final double CAPTION_TIME = 1;

    private final KitState state;
    private final GridPainter ground;
    private final PathPainter ways;
    private @Nullable MeshPainter storeys;

    public KitPainter(KitState state) {
        this.state = state;
        this.ground = new GridPainter(state.grid);
        this.ways = new PathPainter(state.grid, state.ground, state.pathService);
    }

    public void draw(Shapes shapes) {
        SpotShapes pen =
                new SpotShapes(ScaledShapes.of(shapes, state.bodies.frame().unitsPerMetre()));
        List<TrackedBody> pawns = state.bodies.all().stream()
                .filter(tracked -> !tracked.isGone() && tracked.entity().exists())
                .toList();
        List<TrackedBody> detailed = pawns.stream()
                .filter(tracked -> pawns.size() <= CROWD || shapes.isFollowed(tracked.entity()))
                .toList();
        SensePainter senses = new SensePainter(state, pen);
        MeshWorld mesh = state.mesh;
        if (mesh == null) {
            ground.drawFloor(pawns, pen);
            ways.drawGraphs(pen);
        } else {
            storeys = storeys == null ? new MeshPainter(mesh) : storeys;
            storeys.drawLevel(pen);
        }
        SquadPainter groups = new SquadPainter(state, pen);
        groups.drawInfluence();
        for (TrackedBody tracked : detailed) {
            pen.at(tracked.spot()).of(tracked, () -> senses.drawSensors(tracked));
        }
        ground.drawWalls(pen);
        drawMarkers(pen.layer("Markers"));
        new SlotPainter(state, pen).draw();
        for (TrackedBody tracked : detailed) {
            pen.of(tracked, () -> {
                ways.drawWalk(tracked, pen);
                senses.drawMemory(tracked);
                drawSteering(tracked, pen);
                groups.drawOrders(tracked);
                drawMeleePlace(tracked, pen);
            });
        }
        pen.layer("");
        pawns.forEach(tracked -> drawBody(tracked, pen));
        state.traces().forEach(mark -> drawTrace(mark, (state.time() - mark.time()) / DebugMark.LIFE, pen));
        pen.layer("Variety");
        state.animations.entries().stream()
                .filter(entry -> state.time() - entry.time() < CAPTION_TIME)
                .forEach(entry -> pen.label(entry.place(), 0.8, entry.animation(), Colors.ALERT));
        pen.layer("").shapes().heights(Double.NaN, Double.NaN);
    }

    private void drawMarkers(SpotShapes pen) {
        state.ground.markers().all().forEach((name, spots) -> {
            spots.forEach(spot -> pen.ring(spot, 0.2, Colors.faded(Colors.MARKER, 0.5)));
            if (spots.size() == 1) {
                pen.label(spots.get(0), 0.7, name, Colors.MARKER);
            }
        });
    }

    private static void drawBody(TrackedBody tracked, SpotShapes pen) {
        Walker walker = tracked.walker();
        if (tracked.isMarker() && walker.hasTag(NOISE)) {
            return;
        }
        if (tracked.isMarker() || walker.hasTag(PROP)) {
            double radius = tracked.isMarker() ? MARKER : tracked.radius();
            pen.shapes().entity(tracked.entity(), radius, Colors.of(tracked, tracked.isMarker() ? 0.35 : 0.6));
            pen.ring(tracked.spot(), radius, Colors.of(tracked, 0.9));
        } else {
            pen.shapes().character(tracked.entity(), tracked.radius(), walker.color(), walker.healthShare());
        }
    }

    private void drawMeleePlace(TrackedBody tracked, SpotShapes pen) {
        state.attackSlots.claims().stream()
                .filter(claim -> claim.attacker().equals(tracked))
                .forEach(claim -> pen.layer("Melee ring").ring(claim.place(), claim.room(), Colors.of(tracked, 0.7)));
    }

    private void drawSteering(TrackedBody tracked, SpotShapes pen) {
        var track = state.tracks.get(tracked);
        if (track != null) {
            pen.layer("Paths").lines(track.points(), Colors.of(tracked, 0.4));
        }
        for (SteeringAgent steered : state.steering.helms()) {
            if (steered.tracked().equals(tracked)) {
                drawForces(steered, pen.layer("Steering"));
            }
        }
    }

    private static void drawForces(SteeringAgent steered, SpotShapes pen) {
        for (SteeringBehavior behavior : steered.urges()) {
            Vector2 force =
                    behavior.force().times(FULL_FORCE / steered.acceleration()).limited(FULL_FORCE);
            if (force.length() > FULL_FORCE / 20) {
                Spot from = steered.tracked().spot();
                pen.arrow(from, force.from(from), Colors.faded(behavior.avoids() ? Colors.COST : Colors.OPEN, 0.9));
            }
        }
    }

    private static void drawTrace(DebugMark mark, double age, SpotShapes pen) {
        int color = Colors.faded(Colors.ALERT, 0.8 * (1 - age));
        switch (mark.kind()) {
            case NOISE ->
                pen.layer("Hearing and smell").ring(mark.from(), mark.radius() * Math.min(1, 0.1 + age), color);
            case TELLING -> {
                Spot news = mark.from().towards(mark.to(), 2 * age * mark.from().distanceTo(mark.to()));
                pen.layer("Memories").dot(news, 0.18, Colors.faded(Colors.LABEL, 1 - age));
            }
            case LEAD -> {
                pen.layer("Aim").line(mark.from(), mark.to(), color);
                pen.ring(mark.to(), 0.25, color);
            }
            case LOB -> {
                pen.layer("Aim").lines(arc(mark.from(), mark.to()), color);
                pen.ring(mark.to(), 0.25, color);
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
