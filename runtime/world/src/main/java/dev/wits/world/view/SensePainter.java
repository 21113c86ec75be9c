package dev.wits.world.view;

import dev.wits.world.body.Spot;
import dev.wits.world.crowd.Pawn;
import dev.wits.world.scene.Scene;
import dev.wits.world.sense.Sense;
import dev.wits.world.sense.Sensor;
import dev.wits.world.sense.Tuning;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws how far pawns sense, and what they remember. */
record SensePainter(Scene scene, Pen pen, int viewers) {
    private static final double DEGREES_BETWEEN_RAYS = 1.5;

    /** A fact that is this fresh, in seconds, lies under its subject. */
    private static final double FRESH = 0.25;

    /** The cones of more than this many are paler, or they would hide all else. */
    private static final int FEW = 8;

    void drawSensors(Pawn pawn) {
        List<Sensor> sensors = scene.senses.sensorsOf(pawn);
        for (Sensor sensor : sensors) {
            Tuning tuning = sensor.tuning();
            switch (sensor.sense) {
                case SIGHT -> drawCone(pawn, tuning.range(), tuning.angle());
                case HEARING ->
                    pen.layer("Hearing and smell").ring(pawn.spot(), tuning.range(), Colors.faded(Colors.ALERT, 0.2));
                case SMELL ->
                    pen.layer("Hearing and smell").dot(pawn.spot(), tuning.range(), Colors.faded(Colors.OPEN, 0.1));
                default -> {}
            }
        }
        if (scene.senses.hasGlanced(pawn) && sensors.stream().noneMatch(sensor -> sensor.sense == Sense.SIGHT)) {
            drawCone(pawn, pawn.walker().sightRange(), pawn.walker().sightAngle());
        }
    }

    /** Draws a fan of rays, each as long as the walls allow. */
    private void drawCone(Pawn pawn, double range, double width) {
        double angle = Math.min(360, width);
        int gaps = Math.max(1, (int) Math.ceil(angle / DEGREES_BETWEEN_RAYS));
        DoubleStream.Builder corners = DoubleStream.builder().add(pawn.x()).add(pawn.y());
        for (int ray = 0; ray <= gaps; ray++) {
            double heading = pawn.body().facing() - angle / 2 + ray * angle / gaps;
            Spot end = pawn.spot().ahead(heading, scene.sight.reach(pawn, heading, range));
            corners.add(end.x()).add(end.y());
        }
        pen.layer("Sight")
                .shapes()
                .polygon(
                        corners.build().toArray(),
                        Colors.of(pawn, 0.13 * Math.min(1, Math.pow((double) FEW / viewers, 1.5))));
    }

    /** Draws a line to each place that it remembers someone at, as strong as it is sure, and a ghost of them there. */
    void drawMemory(Pawn pawn) {
        double now = scene.time();
        pen.layer("Memories");
        scene.senses.memoryOf(pawn).facts(now).forEach(fact -> {
            double confidence = fact.confidence(now);
            pen.line(pawn.spot(), fact.place(), Colors.of(pawn, 0.05 + 0.3 * confidence));
            pen.ring(fact.place(), 0.65, Colors.of(pawn, 0.2 + 0.8 * confidence));
            if (fact.age(Sense.ANY, now) > FRESH) {
                pen.dot(fact.place(), fact.subject().radius(), Colors.of(fact.subject(), 0.5 * confidence));
            }
        });
    }
}
