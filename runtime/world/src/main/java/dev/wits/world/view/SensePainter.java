package dev.wits.world.view;

import dev.wits.world.body.Spot;
import dev.wits.world.sense.Sense;
import dev.wits.world.sense.Sensor;
import dev.wits.world.sense.SensorSettings;
import dev.wits.world.spatial.TrackedBody;
import dev.wits.world.state.KitState;
import java.util.List;
import java.util.stream.DoubleStream;

/** Draws how far tracked bodies sense, and what they remember. */
record SensePainter(KitState state, SpotShapes pen) {
    private static final double DEGREES_BETWEEN_RAYS = 1.5;

    /** A fact that is this fresh, in seconds, lies under its subject. */
    private static final double FRESH = 0.25;

    void drawSensors(TrackedBody tracked) {
        List<Sensor> sensors = state.senses.sensorsOf(tracked);
        for (Sensor sensor : sensors) {
            SensorSettings settings = sensor.settings();
            switch (sensor.sense) {
                case SIGHT -> drawCone(tracked, settings.range(), settings.angle());
                case HEARING ->
                    pen.layer("Hearing and smell")
                            .ring(tracked.spot(), settings.range(), Colors.faded(Colors.ALERT, 0.2));
                case SMELL ->
                    pen.layer("Hearing and smell")
                            .dot(tracked.spot(), settings.range(), Colors.faded(Colors.OPEN, 0.1));
                default -> {}
            }
        }
        if (state.senses.hasGlanced(tracked) && sensors.stream().noneMatch(sensor -> sensor.sense == Sense.SIGHT)) {
            drawCone(tracked, tracked.sightRange(), tracked.walker().sightAngle());
        }
    }

    /** Draws a fan of rays, each as long as the walls allow. */
    private void drawCone(TrackedBody tracked, double range, double width) {
        double angle = Math.min(360, width);
        int gaps = Math.max(1, (int) Math.ceil(angle / DEGREES_BETWEEN_RAYS));
        DoubleStream.Builder corners = DoubleStream.builder().add(tracked.x()).add(tracked.y());
        for (int ray = 0; ray <= gaps; ray++) {
            double heading = tracked.body().facing() - angle / 2 + ray * angle / gaps;
            Spot end = tracked.spot().ahead(heading, state.sight.reach(tracked, heading, range));
            corners.add(end.x()).add(end.y());
        }
        pen.layer("Sight").shapes().polygon(corners.build().toArray(), Colors.of(tracked, 0.18));
    }

    /** Draws a line to each place that it remembers someone at, as strong as it is sure, and a ghost of them there. */
    void drawMemory(TrackedBody tracked) {
        double now = state.time();
        pen.layer("Memories");
        state.senses.memoryOf(tracked).facts(now).forEach(fact -> {
            double confidence = fact.confidence(now);
            pen.line(tracked.spot(), fact.place(), Colors.of(tracked, 0.05 + 0.3 * confidence));
            pen.ring(fact.place(), 0.65, Colors.of(tracked, 0.2 + 0.8 * confidence));
            if (fact.age(Sense.ANY, now) > FRESH) {
                pen.dot(fact.place(), fact.subject().radius(), Colors.of(fact.subject(), 0.5 * confidence));
            }
        });
    }
}
